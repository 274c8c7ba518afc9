#include "core/toolbox.h"

#include "core/tools.h"
#include "games/games.h"

enum {
    MAX_TOOLS = 16,
    PICTURE_NIB = 4, /* a single pixel is too fine to start with */
};

typedef struct {
    const PfKind *kind;
    PfToolSlot slots[MAX_TOOLS];
    int32_t sizes[MAX_TOOLS];
    size_t n_slots;
    size_t picked, brush;
    size_t layer;
    PfCell cell;
} Tray;

struct _PfToolbox {
    GObject parent_instance;
    PfDocument *document;
    Tray *trays; /* one for each game */
    Tray *tray;
};

G_DEFINE_FINAL_TYPE(PfToolbox, pf_toolbox, G_TYPE_OBJECT)

static guint restocked_signal, changed_signal;

static void add_slot(Tray *tray, PfToolSlot slot, int32_t size)
{
    g_assert(tray->n_slots < MAX_TOOLS);
    tray->sizes[tray->n_slots] = CLAMP(slot.tool->max_size, 1, size);
    tray->slots[tray->n_slots++] = slot;
}

static void add_tool(Tray *tray, const PfTool *tool, int32_t size)
{
    add_slot(tray, (PfToolSlot){tool, 0, tool->label, tool->icon, tool->key}, size);
}

/* A game's own tools come first, as they are the quickest way to a level of it. */
static void stock(Tray *tray, const PfKind *kind)
{
    static const PfTool *const general[] = {&pf_brush_tool, &pf_eraser_tool, &pf_line_tool,
                                            &pf_rectangle_tool, &pf_fill_tool};
    const PfSchema *schema = kind->schema;
    tray->kind = kind;
    tray->cell = schema->layers[0].tiles[1].cell;

    for (size_t i = 0; i < kind->workshop->n_tools; i++)
        add_tool(tray, kind->workshop->tools[i], 1);
    tray->brush = tray->n_slots;
    for (size_t i = 0; i < G_N_ELEMENTS(general); i++)
        add_tool(tray, general[i], schema->layers[0].type == PF_LAYER_PICTURE ? PICTURE_NIB : 1);
    for (size_t i = 0; i < schema->n_groups; i++) {
        const PfGroupSpec *group = &schema->groups[i];
        if (group->count != PF_COUNT_ONE)
            add_slot(tray,
                     (PfToolSlot){&pf_place_tool, i, group->label, group->icon, group->tool_key},
                     1);
    }
}

static void follow_document(PfToolbox *self)
{
    PfLevel *level = pf_document_level(self->document);
    if (level == NULL || pf_level_kind(level) == self->tray->kind)
        return;
    for (self->tray = self->trays; self->tray->kind != pf_level_kind(level);)
        self->tray++;
    g_signal_emit(self, restocked_signal, 0);
    g_signal_emit(self, changed_signal, 0);
}

PfToolbox *pf_toolbox_new(PfDocument *document)
{
    PfToolbox *self = g_object_new(PF_TYPE_TOOLBOX, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(follow_document), self,
                            G_CONNECT_SWAPPED);
    follow_document(self);
    return self;
}

PfDocument *pf_toolbox_document(PfToolbox *self)
{
    return self->document;
}

const PfKind *pf_toolbox_kind(PfToolbox *self)
{
    return self->tray->kind;
}

size_t pf_toolbox_count(PfToolbox *self)
{
    return self->tray->n_slots;
}

const PfToolSlot *pf_toolbox_slot(PfToolbox *self, size_t index)
{
    return &self->tray->slots[index];
}

size_t pf_toolbox_picked(PfToolbox *self)
{
    return self->tray->picked;
}

const PfTool *pf_toolbox_tool(PfToolbox *self)
{
    return self->tray->slots[self->tray->picked].tool;
}

void pf_toolbox_pick(PfToolbox *self, size_t index)
{
    g_return_if_fail(index < self->tray->n_slots);
    self->tray->picked = index;
    g_signal_emit(self, changed_signal, 0);
}

bool pf_toolbox_pick_by_key(PfToolbox *self, char key)
{
    for (size_t i = 0; key != '\0' && i < self->tray->n_slots; i++) {
        if (self->tray->slots[i].key == key) {
            pf_toolbox_pick(self, i);
            return true;
        }
    }
    return false;
}

void pf_toolbox_pick_cell(PfToolbox *self, size_t layer, PfCell cell)
{
    self->tray->layer = layer;
    self->tray->cell = cell;
    pf_toolbox_pick(self,
                    pf_toolbox_tool(self)->uses_palette ? self->tray->picked : self->tray->brush);
}

void pf_toolbox_set_size(PfToolbox *self, int32_t size)
{
    self->tray->sizes[self->tray->picked] = CLAMP(size, 1, MAX(pf_toolbox_tool(self)->max_size, 1));
    g_signal_emit(self, changed_signal, 0);
}

PfStroke pf_toolbox_stroke(PfToolbox *self)
{
    const Tray *tray = self->tray;
    return (PfStroke){.layer = tray->layer,
                      .cell = tray->cell,
                      .size = tray->sizes[tray->picked],
                      .group = tray->slots[tray->picked].group};
}

PfBox pf_toolbox_footprint(PfToolbox *self, PfPoint cell)
{
    PfLevel *level = pf_document_level(self->document);
    if (level == NULL || !pf_box_contains(pf_level_bounds(level), cell))
        return (PfBox){0};

    g_autoptr(PfPath) points = pf_path_new();
    pf_path_append(points, cell);
    PfStroke stroke = pf_toolbox_stroke(self);
    stroke.points = points;
    const PfTool *tool = pf_toolbox_tool(self);
    const PfBox box =
        tool->footprint != NULL ? tool->footprint(level, &stroke) : pf_stroke_nib(&stroke, cell);
    return pf_box_intersect(box, pf_level_bounds(level));
}

static void pf_toolbox_finalize(GObject *object)
{
    PfToolbox *self = PF_TOOLBOX(object);
    g_object_unref(self->document);
    g_free(self->trays);
    G_OBJECT_CLASS(pf_toolbox_parent_class)->finalize(object);
}

static void pf_toolbox_class_init(PfToolboxClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pf_toolbox_finalize;
    restocked_signal = g_signal_new("restocked", PF_TYPE_TOOLBOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
    changed_signal = g_signal_new("changed", PF_TYPE_TOOLBOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void pf_toolbox_init(PfToolbox *self)
{
    self->trays = g_new0(Tray, pf_n_kinds);
    self->tray = self->trays;
    for (size_t i = 0; i < pf_n_kinds; i++)
        stock(&self->trays[i], pf_kinds[i]);
}
