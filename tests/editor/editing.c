/* The editor without its window: tools, gestures, history and the list of levels. */
#include "core/gesture.h"
#include "core/levels.h"
#include "core/viewport.h"
#include "games/games.h"
#include "model/place.h"
#include "model/reshape.h"
#include "support/fixtures.h"

#include <glib/gstdio.h>
#include <string.h>

static PfToolbox *begin_with(PfLevel *level)
{
    g_autoptr(PfDocument) document = pf_document_new();
    g_autoptr(PfDraft) draft = pf_level_edit(level);
    pf_levels_begin_with(document, draft);
    return pf_toolbox_new(document);
}

static PfToolbox *begin(const char *kind, const char *members)
{
    g_autoptr(PfLevel) level = test_level(kind, members);
    return begin_with(level);
}

static void drag(PfToolbox *toolbox, char tool, PfPoint from, PfPoint to, PfGrip grip)
{
    g_assert_true(pf_toolbox_pick_by_key(toolbox, tool));
    PfGesture *gesture = pf_gesture_begin(toolbox, from, grip);
    pf_gesture_move(gesture, to);
    pf_gesture_finish(gesture);
}

static PfLevel *level_in(PfToolbox *toolbox)
{
    return pf_document_shown_level(pf_toolbox_document(toolbox));
}

static void assert_rows(PfToolbox *toolbox, const char *expected)
{
    g_autofree char *rows = test_rows(level_in(toolbox), 0);
    g_assert_cmpstr(rows, ==, expected);
}

static char *bytes_of(PfDocument *document)
{
    return g_string_free(pf_pack_to_text(pf_document_pack(document)), FALSE);
}

static void test_paint_tools(void)
{
    g_autoptr(PfToolbox) toolbox = begin("bricks", "'tiles':['.....','.....','.....']");
    drag(toolbox, 'b', (PfPoint){0, 0}, (PfPoint){4, 2}, PF_GRIP_PLAIN);
    assert_rows(toolbox, "aa... .aaa. ...aa");
    pf_toolbox_pick_cell(toolbox, 0, 'c');
    drag(toolbox, 'f', (PfPoint){4, 0}, (PfPoint){4, 0}, PF_GRIP_PLAIN);
    assert_rows(toolbox, "aaccc .aaac ...aa");
    drag(toolbox, 'r', (PfPoint){1, 9}, (PfPoint){-3, 1}, PF_GRIP_PLAIN);
    assert_rows(toolbox, "aaccc ccaac cc.aa");
    drag(toolbox, 'l', (PfPoint){0, 0}, (PfPoint){2, 0}, PF_GRIP_ERASING);
    assert_rows(toolbox, "...cc ccaac cc.aa");
    pf_toolbox_pick_by_key(toolbox, 'e');
    pf_toolbox_set_size(toolbox, 2);
    drag(toolbox, 'e', (PfPoint){1, 1}, (PfPoint){2, 1}, PF_GRIP_PLAIN);
    assert_rows(toolbox, "...cc c...c c...a");
}

static void test_a_gesture_is_one_step(void)
{
    g_autoptr(PfToolbox) toolbox = begin("bricks", "'tiles':['...','...']");
    PfDocument *document = pf_toolbox_document(toolbox);
    PfGesture *gesture = pf_gesture_begin(toolbox, (PfPoint){0, 0}, PF_GRIP_PLAIN);
    pf_gesture_move(gesture, (PfPoint){2, 0});
    pf_gesture_move(gesture, (PfPoint){2, 1});
    assert_rows(toolbox, "aaa ..a");
    g_assert_false(pf_document_is_modified(document));
    pf_gesture_finish(gesture);
    g_assert_true(pf_document_is_modified(document));

    drag(toolbox, 'b', (PfPoint){0, 0}, (PfPoint){1, 0}, PF_GRIP_PLAIN); /* changes nothing */
    pf_gesture_cancel(pf_gesture_begin(toolbox, (PfPoint){0, 1}, PF_GRIP_PLAIN));
    gesture = pf_gesture_begin(toolbox, (PfPoint){1, 1}, PF_GRIP_PLAIN);
    pf_document_undo(document);
    pf_gesture_finish(gesture);
    assert_rows(toolbox, "... ...");
    g_assert_false(pf_document_is_modified(document));
    g_assert_false(pf_document_can_undo(document));
}

static void assert_box(PfBox box, PfBox expected)
{
    g_assert_cmpint(memcmp(&box, &expected, sizeof box), ==, 0);
}

static void test_placing(void)
{
    g_autoptr(PfToolbox) track = begin("racer", "'tiles':['0300','0000']");
    drag(track, 's', (PfPoint){1, 0}, (PfPoint){1, 0}, PF_GRIP_PLAIN);
    g_assert_cmpint(pf_level_value(level_in(track), 1, 2), ==, 27);
    drag(track, 's', (PfPoint){2, 0}, (PfPoint){2, 5}, PF_GRIP_PLAIN);
    g_assert_cmpint(pf_level_value(level_in(track), 1, 2), ==, 18);

    g_autoptr(PfLevel) blank = pf_kind_find("maze")->workshop->new_blank();
    g_autoptr(PfToolbox) maze = begin_with(blank);
    drag(maze, 's', (PfPoint){5, 100}, (PfPoint){5, 100},
         PF_GRIP_PLAIN); /* slips out of the wall */
    assert_box(pf_object_box(level_in(maze), 1, 0), (PfBox){4, 92, 17, 17});
    drag(maze, 'g', (PfPoint){60, 50}, (PfPoint){41, -9}, PF_GRIP_PLAIN);
    assert_box(pf_object_box(level_in(maze), 2, 0), (PfBox){41, 0, 20, 51});
    drag(maze, 't', (PfPoint){100, 100}, (PfPoint){100, 150}, PF_GRIP_PLAIN);
    drag(maze, 't', (PfPoint){200, 100}, (PfPoint){200, 100}, PF_GRIP_PLAIN);
    drag(maze, 't', (PfPoint){100, 100}, (PfPoint){110, 100}, PF_GRIP_PLAIN);
    drag(maze, 't', (PfPoint){200, 100}, (PfPoint){200, 100}, PF_GRIP_ERASING);
    g_assert_cmpuint(pf_level_count(level_in(maze), 3), ==, 1);
    assert_box(pf_object_box(level_in(maze), 3, 0), (PfBox){103, 93, 14, 14});
    g_assert_cmpint(pf_level_value(level_in(maze), 3, 4), ==, 3);
}

static void test_resizing_carries_objects(void)
{
    g_autoptr(PfLevel) level = test_level("racer", "'tiles':['12','34'],'start':{'x':1,'y':1}");
    g_autoptr(PfDraft) draft = pf_level_edit(level);
    pf_draft_reframe(draft, (PfBox){-1, 0, 4, 1});
    g_autofree char *rows = test_rows(draft, 0);
    g_assert_cmpstr(rows, ==, "0120");
    assert_box(pf_object_box(draft, 1, 0), (PfBox){2, 0, 1, 1});
}

static void assert_ids(PfDocument *document, const char *expected, size_t chosen)
{
    PfPack *pack = pf_document_pack(document);
    g_autoptr(GString) ids = g_string_new(NULL);
    for (size_t i = 0; i < pf_pack_count(pack); i++)
        g_string_append_printf(ids, "%s ", pf_level_text(pf_pack_level(pack, i), PF_LEVEL_ID));
    g_assert_cmpstr(g_strchomp(ids->str), ==, expected);
    g_assert_cmpuint(pf_document_index(document), ==, chosen);
}

static void test_list_of_levels(void)
{
    g_autoptr(PfToolbox) toolbox = begin("racer", "'tiles':['1']");
    PfDocument *document = pf_toolbox_document(toolbox);
    g_autoptr(PfDraft) snake = pf_kind_find("snake")->workshop->new_blank();
    pf_levels_duplicate(document);
    pf_levels_add(document, snake);
    g_assert_true(pf_toolbox_kind(toolbox) == pf_level_kind(snake));
    pf_levels_move(document, 2, 0);
    assert_ids(document, "snake-1 racer-1 racer-2", 0);

    g_assert_false(pf_levels_set_text(document, PF_LEVEL_ID, "racer-2", NULL));
    g_assert_false(pf_levels_set_text(document, PF_LEVEL_ID, "", NULL));
    pf_document_select(document, 2);
    for (int i = 0; i < 3; i++)
        pf_levels_delete(document);
    g_assert_null(pf_document_level(document));
    pf_document_undo(document);
    pf_document_undo(document);
    assert_ids(document, "snake-1 racer-1", 1);
}

static void test_typing_is_one_step_and_changing_back_is_none(void)
{
    static const char field = 0;
    g_autoptr(PfToolbox) toolbox = begin("racer", "'tiles':['1'],'name':'A'");
    PfDocument *document = pf_toolbox_document(toolbox);
    pf_levels_set_text(document, PF_LEVEL_NAME, "AB", &field);
    pf_levels_set_text(document, PF_LEVEL_NAME, "A", &field);
    g_assert_false(pf_document_is_modified(document));

    pf_levels_set_text(document, PF_LEVEL_NAME, "AB", &field);
    pf_levels_set_text(document, PF_LEVEL_NAME, "ABC", &field);
    pf_document_undo(document);
    g_assert_cmpstr(pf_level_title(level_in(toolbox)), ==, "A");
    g_assert_false(pf_document_can_undo(document));
}

/* The picture in this pack was written by another encoder. */
static void test_painting_and_erasing_keeps_the_bytes(void)
{
    g_autoptr(PfPack) pack = test_load_pack("tests/data/examples.playfield.json");
    g_autoptr(PfToolbox) toolbox = begin_with(test_find_level(pack, "hedge"));
    g_autofree char *before = bytes_of(pf_toolbox_document(toolbox));
    drag(toolbox, 'b', (PfPoint){10, 10}, (PfPoint){12, 12}, PF_GRIP_PLAIN);
    g_autofree char *painted = bytes_of(pf_toolbox_document(toolbox));
    drag(toolbox, 'e', (PfPoint){10, 10}, (PfPoint){12, 12}, PF_GRIP_PLAIN);
    g_autofree char *after = bytes_of(pf_toolbox_document(toolbox));
    g_assert_cmpstr(painted, !=, before);
    g_assert_cmpstr(after, ==, before);
}

static void test_failed_save_keeps_the_work(void)
{
    g_autoptr(PfToolbox) toolbox = begin("bricks", "'tiles':['.']");
    PfDocument *document = pf_toolbox_document(toolbox);
    g_autofree char *path = test_file("pack.json", NULL);
    g_assert_true(pf_document_save(document, path, NULL));
    drag(toolbox, 'b', (PfPoint){0, 0}, (PfPoint){0, 0}, PF_GRIP_PLAIN);
    g_assert_no_errno(g_chmod(path, 0444));
    g_assert_false(pf_document_save(document, path, NULL));
    g_assert_true(pf_document_is_modified(document));
    assert_rows(toolbox, "a");
}

static void edit_at_random(PfToolbox *toolbox, PfRandom *random)
{
    PfLevel *level = level_in(toolbox);
    const PfBox bounds = pf_level_bounds(level);
    PfPoint points[3];
    for (size_t i = 0; i < G_N_ELEMENTS(points); i++) {
        points[i].x = pf_random_between(random, -2, bounds.width + 2);
        points[i].y = pf_random_between(random, -2, bounds.height + 2);
    }
    if (pf_random_between(random, 0, 30) == 0) {
        g_autoptr(PfDraft) draft = pf_level_edit(level);
        pf_draft_reframe(draft,
                         pf_box_grow(pf_box_spanning(points[0], points[1]), bounds.width / 4));
        pf_document_commit_level(pf_toolbox_document(toolbox), draft, NULL);
        return;
    }
    const PfLayerSpec *layer = &pf_level_schema(level)->layers[0];
    pf_toolbox_pick_cell(toolbox, 0, layer->tiles[pf_random_next(random) % layer->n_tiles].cell);
    pf_toolbox_pick(toolbox, pf_random_next(random) % pf_toolbox_count(toolbox));
    pf_toolbox_set_size(toolbox, pf_random_between(random, 1, 4));
    PfGesture *gesture = pf_gesture_begin(toolbox, points[0], pf_random_between(random, 0, 4) == 0);
    pf_gesture_move(gesture, points[1]);
    pf_gesture_move(gesture, points[2]);
    pf_gesture_finish(gesture);
}

static void test_undo_and_redo_everything(const PfKind *kind)
{
    PfRandom random = {1};
    g_autoptr(PfLevel) starter = kind->workshop->new_starter();
    g_autoptr(PfToolbox) toolbox = begin_with(starter);
    PfDocument *document = pf_toolbox_document(toolbox);
    g_autofree char *first = bytes_of(document);
    for (int i = 0; i < 600; i++)
        edit_at_random(toolbox, &random);
    g_autofree char *last = bytes_of(document);
    g_autoptr(PfPack) reopened = test_parse_pack(last, NULL);
    g_assert_true(pf_pack_equal(reopened, pf_document_pack(document)));

    while (pf_document_can_undo(document))
        pf_document_undo(document);
    g_autofree char *undone = bytes_of(document);
    while (pf_document_can_redo(document))
        pf_document_redo(document);
    g_autofree char *redone = bytes_of(document);
    g_assert_cmpstr(undone, ==, first);
    g_assert_cmpstr(redone, ==, last);
}

static void test_zoom_keeps_the_cell_under_the_pointer(void)
{
    PfViewport viewport = {0};
    pf_viewport_update(&viewport, (PfLayout){4000, 3000, 0, 0, 10, 10}, 800, 600);
    const PfPoint cell = pf_viewport_cell_at(&viewport, 300, 222);
    for (int i = 0; i < 30; i++) {
        pf_viewport_zoom(&viewport, 1.3, 300, 222);
        g_assert_true(pf_point_equal(pf_viewport_cell_at(&viewport, 300, 222), cell));
    }
    pf_viewport_pan(&viewport, 1e9, -1e9);
    g_assert_true(pf_point_equal(pf_viewport_cell_at(&viewport, 401, 299), (PfPoint){0, 299}));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/editing/paint-tools", test_paint_tools);
    g_test_add_func("/editing/a-gesture-is-one-step", test_a_gesture_is_one_step);
    g_test_add_func("/editing/placing", test_placing);
    g_test_add_func("/editing/resizing-carries-objects", test_resizing_carries_objects);
    g_test_add_func("/editing/list-of-levels", test_list_of_levels);
    g_test_add_func("/editing/typing-is-one-step",
                    test_typing_is_one_step_and_changing_back_is_none);
    g_test_add_func("/editing/painting-and-erasing-keeps-the-bytes",
                    test_painting_and_erasing_keeps_the_bytes);
    g_test_add_func("/editing/failed-save-keeps-the-work", test_failed_save_keeps_the_work);
    g_test_add_func("/editing/zoom-keeps-its-place", test_zoom_keeps_the_cell_under_the_pointer);
    test_add_for_every_game("undo-and-redo-everything", test_undo_and_redo_everything);
    return g_test_run();
}
