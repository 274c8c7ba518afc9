#include "core/gesture.h"

struct PfGesture {
    PfDocument *document;
    const PfTool *tool;
    PfStroke stroke;
    PfPath *points;
    PfLevel *before, *result;
};

static bool is_stale(const PfGesture *gesture)
{
    return pf_document_level(gesture->document) != gesture->before;
}

static void apply(PfGesture *gesture)
{
    if (gesture->tool->is_cumulative && gesture->points->len > 2)
        g_array_remove_index(gesture->points, 0);
    g_autoptr(PfDraft) draft =
        pf_level_edit(gesture->tool->is_cumulative ? gesture->result : gesture->before);
    gesture->tool->apply(draft, &gesture->stroke);
    pf_level_assign(&gesture->result, draft);
}

PfGesture *pf_gesture_begin(PfToolbox *toolbox, PfPoint cell, bool is_erasing)
{
    PfGesture *gesture = g_new0(PfGesture, 1);
    gesture->document = g_object_ref(pf_toolbox_document(toolbox));
    gesture->tool = pf_toolbox_tool(toolbox);
    gesture->points = pf_path_new();
    gesture->stroke = pf_toolbox_stroke(toolbox);
    gesture->stroke.points = gesture->points;
    gesture->stroke.is_erasing = is_erasing;
    gesture->before = pf_level_ref(pf_document_level(gesture->document));
    gesture->result = pf_level_ref(gesture->before);
    pf_gesture_move(gesture, cell);
    return gesture;
}

void pf_gesture_move(PfGesture *gesture, PfPoint cell)
{
    if (is_stale(gesture) ||
        (gesture->points->len > 0 && pf_point_equal(cell, pf_path_last(gesture->points))))
        return;
    pf_path_append(gesture->points, cell);
    apply(gesture);
    pf_document_preview(gesture->document, gesture->result);
}

void pf_gesture_finish(PfGesture *gesture)
{
    if (!is_stale(gesture)) {
        gesture->stroke.is_finished = true;
        apply(gesture);
        pf_document_commit_level(gesture->document, gesture->result, NULL);
    }
    pf_gesture_cancel(gesture);
}

void pf_gesture_cancel(PfGesture *gesture)
{
    pf_document_preview(gesture->document, NULL);
    pf_level_unref(gesture->before);
    pf_level_unref(gesture->result);
    g_array_unref(gesture->points);
    g_object_unref(gesture->document);
    g_free(gesture);
}
