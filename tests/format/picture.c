/* Picture files as mazes. */
#include "format/import/picture.h"

#include "base/error.h"
#include "draw/shapes.h"
#include "games/maze/maze.h"
#include "support/fixtures.h"

#include <glib/gstdio.h>

enum {
    SIDE = 100
};

typedef struct {
    PfColor wall, floor;
    int margin;
} Look;

/* A way in at the top and out at the bottom, both 20 px wide, and two walls to wind round. */
static char *draw_maze(Look look)
{
    static const PfBox walls[] = {{0, 0, 2, SIDE}, {98, 0, 2, SIDE}, {22, 0, 78, 2},
                                  {22, 98, 78, 2}, {0, 30, 70, 2},   {30, 60, 70, 2}};
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, SIDE + 2 * look.margin, SIDE + 2 * look.margin);
    g_autoptr(cairo_t) cr = cairo_create(image);
    pf_set_color(cr, look.floor);
    cairo_paint(cr);
    cairo_translate(cr, look.margin, look.margin);
    for (size_t i = 0; i < G_N_ELEMENTS(walls); i++)
        pf_fill_crisp(cr, pf_rect_from_box(walls[i]), look.wall);

    char *path = test_file("My maze.png", NULL);
    g_assert_cmpint(cairo_surface_write_to_png(image, path), ==, CAIRO_STATUS_SUCCESS);
    return path;
}

/* -1 if there is no way. */
static int32_t steps_to_goal(PfLevel *level)
{
    g_autoptr(PfStage) stage = test_stage_of(level);
    g_autofree PfRun *state = pf_stage_start(stage);
    g_autoptr(PfPath) answer = stage->rules->answer(stage->data, state);
    int32_t steps = answer != NULL ? 0 : -1;
    for (size_t i = 1; answer != NULL && i < answer->len; i++)
        steps += pf_point_distance(pf_path_at(answer, i - 1), pf_path_at(answer, i));
    return steps;
}

static void test_becomes_a_playable_maze(void)
{
    static const Look looks[] = {{PF_BLACK, PF_WHITE, 0},
                                 {PF_BLACK, 0, 0},
                                 {0xffb0b0b0, PF_WHITE, 30},
                                 {PF_WHITE, 0xff101010, 10},
                                 {0xff0000c0, 0xffffffe0, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(looks); i++) {
        g_autofree char *path = draw_maze(looks[i]);
        g_assert_true(pf_picture_recognize(path));
        g_autoptr(PfLevel) level = pf_picture_import(path, NULL);
        g_assert_no_errno(g_unlink(path));

        g_assert_cmpstr(pf_level_title(level), ==, "My maze");
        g_assert_cmpint(pf_level_bounds(level).width, ==, SIDE + 2 * looks[i].margin);
        g_assert_cmpint(maze_runner_size(level), ==, 16);
        g_assert_cmpint(steps_to_goal(level), >, 190); /* through the maze, not round it */
    }
}

static void test_refusals(void)
{
    g_autofree char *picture = draw_maze((Look){PF_BLACK, PF_WHITE, 0});
    g_autoptr(GError) too_large = NULL;
    g_assert_null(pf_picture_load(picture, SIDE - 1, &too_large));
    test_assert_mentions(too_large->message,
                         "My maze.png: the picture is 100 × 100 px; the limit is 99");

    static const char *const contents[] = {"", "words", "\x89PNG\r\n\x1a\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(contents); i++) {
        g_autofree char *path = test_file("broken.png", contents[i]);
        g_autoptr(GError) error = NULL;
        g_assert_null(pf_picture_import(path, &error));
        test_assert_mentions(error->message, "broken.png: not a picture");
    }
}

/* Whatever is made of someone else's picture can be saved and started. */
static void test_corpus(const void *folder)
{
    g_autoptr(GDir) pictures = g_dir_open(folder, 0, NULL);
    int n_pictures = 0;
    for (const char *name; (name = g_dir_read_name(pictures)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!pf_picture_recognize(path))
            continue;
        g_autoptr(PfLevel) level = pf_picture_import(path, NULL);
        g_test_message("%s: a runner of %d px, %d steps", name, maze_runner_size(level),
                       steps_to_goal(level));
        n_pictures++;
    }
    g_assert_cmpint(n_pictures, >, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/picture/becomes-a-playable-maze", test_becomes_a_playable_maze);
    g_test_add_func("/picture/refusals", test_refusals);
    if (g_getenv("PLAYFIELD_TEST_PICTURES") != NULL)
        g_test_add_data_func("/picture/corpus", g_getenv("PLAYFIELD_TEST_PICTURES"), test_corpus);
    return g_test_run();
}
