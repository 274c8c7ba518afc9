/* Grids against a plain array. */
#include "format/png-uri.h"
#include "support/fixtures.h"

#include <string.h>

enum {
    WIDTH = 150,
    HEIGHT = 70
};

typedef struct {
    PfCell cells[HEIGHT][WIDTH];
} Plain;

static void assert_same(const PfGrid *grid, const Plain *plain)
{
    for (int32_t y = 0; y < HEIGHT; y++) {
        PfCell row[WIDTH];
        pf_grid_read_row(grid, y, row);
        g_assert_cmpint(memcmp(row, plain->cells[y], sizeof row), ==, 0);
        g_assert_cmpuint(pf_grid_get(grid, (PfPoint){2 * y, y}), ==,
                         plain->cells[y][(size_t)y * 2]);
    }
}

/* Later rounds bring more values, which takes chunks through each of their forms. */
static PfCell random_cell(PfRandom *random, int round)
{
    static const PfCell values[] = {0, 7, 200, 31, PF_BLACK, PF_WHITE};
    if (round >= 50)
        return pf_random_next(random);
    return values[pf_random_between(random, 0, MIN(1 + round / 8, 5))];
}

static void fill_both(PfGrid *grid, Plain *plain, PfRandom *random, int round)
{
    PfBox box;
    box.x = pf_random_between(random, -20, WIDTH);
    box.y = pf_random_between(random, -20, HEIGHT);
    box.width = pf_random_between(random, 1, 140);
    box.height = pf_random_between(random, 1, round % 9 == 0 ? 100 : 40);
    const PfCell cell = random_cell(random, round);
    pf_grid_fill(grid, box, cell);
    for (PfPoint at = {0, 0}; at.y < HEIGHT; at.y++) {
        for (at.x = 0; at.x < WIDTH; at.x++) {
            if (pf_box_contains(box, at))
                plain->cells[at.y][at.x] = cell;
        }
    }
}

static void test_copies_keep_their_cells(void)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        PfRandom random = {seed};
        g_autoptr(PfGrid) grid = pf_grid_new(WIDTH, HEIGHT, 0);
        g_autofree Plain *plain = g_new0(Plain, 1);
        for (int round = seed % 2 == 0 ? 0 : 50; round < 130; round++) {
            g_autoptr(PfGrid) copy = pf_grid_copy(grid);
            g_autofree Plain *before = g_memdup2(plain, sizeof *plain);
            fill_both(grid, plain, &random, round);
            assert_same(grid, plain);
            assert_same(copy, before);
            g_assert_cmpint(pf_grid_equal(grid, copy), ==,
                            memcmp(plain, before, sizeof *plain) == 0);
        }
    }
}

static void test_match_and_reframe(void)
{
    PfRandom random = {1};
    g_autoptr(PfGrid) grid = pf_grid_new(WIDTH, HEIGHT, 0);
    g_autofree Plain *plain = g_new0(Plain, 1);
    for (int round = 0; round < 50; round++) {
        fill_both(grid, plain, &random, round);
        const PfCell wanted = random_cell(&random, round);
        const PfBox frame = {round - 20, 10 - round, 100, 90};
        g_autoptr(PfBitmask) mask = pf_grid_match(grid, wanted);
        g_autoptr(PfGrid) framed = pf_grid_reframe(grid, frame);
        for (PfPoint at = {0, 0}; at.y < HEIGHT; at.y++) {
            for (at.x = 0; at.x < WIDTH; at.x++) {
                const PfCell cell = plain->cells[at.y][at.x];
                g_assert_cmpint(pf_bitmask_get(mask, at), ==, cell == wanted);
                g_assert_cmpuint(pf_grid_get(framed, (PfPoint){at.x - frame.x, at.y - frame.y}), ==,
                                 pf_box_contains(frame, at) ? cell : 0);
            }
        }
    }
}

static void triple(const void *data G_GNUC_UNUSED, PfCell *cells, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        cells[i] *= 3;
}

static void test_samples_add_up(void)
{
    PfRandom random = {1};
    g_autoptr(PfGrid) grid = pf_grid_new(WIDTH, HEIGHT, 0);
    g_autofree Plain *plain = g_new0(Plain, 1);
    for (int round = 0; round < 130; round++) {
        fill_both(grid, plain, &random, round);
        const int32_t step = 1 + round * 37 % 100, top = round % HEIGHT;
        const PfBox samples = {3, top, (WIDTH - 4) / step + 1, (HEIGHT - 1 - top) / step + 1};
        g_autofree uint32_t *sums = g_new0(uint32_t, (size_t)(samples.width * samples.height));
        pf_grid_add_samples(grid, samples, (PfSampler){step, triple, NULL}, sums);
        pf_grid_add_samples(grid, samples, (PfSampler){step, triple, NULL}, sums);
        for (int32_t i = 0; i < samples.width * samples.height; i++)
            g_assert_cmpuint(
                sums[i], ==,
                6 * plain->cells[top + i / samples.width * step][3 + i % samples.width * step]);
    }
}

static void test_turn_and_blit(void)
{
    PfRandom random = {2};
    g_autoptr(PfGrid) grid = pf_grid_new(WIDTH, HEIGHT, 0);
    g_autofree Plain *plain = g_new0(Plain, 1);
    for (int round = 0; round < 64; round++) {
        fill_both(grid, plain, &random, round);
        const PfSymmetry symmetry = (PfSymmetry)(round % 8);
        const PfPoint shift = {round % 3 == 0 ? 64 : round - 30, round % 3 == 0 ? 0 : 7};
        g_autoptr(PfGrid) turned = pf_grid_turn(grid, symmetry, NULL);
        g_autoptr(PfGrid) moved = pf_grid_new(2 * WIDTH, 2 * HEIGHT, 0);
        pf_grid_blit(moved, shift, grid, &(PfArea){.box = {-5, -5, 999, 999}});
        for (PfPoint at = {30, 0}; at.y < HEIGHT; at.y++) {
            for (at.x = 30; at.x < WIDTH; at.x++) {
                const PfBox place =
                    pf_symmetry_box(symmetry, pf_box_square(at, 1), pf_grid_bounds(grid));
                g_assert_cmpuint(pf_grid_get(turned, pf_box_corner(place)), ==,
                                 plain->cells[at.y][at.x]);
                g_assert_cmpuint(pf_grid_get(moved, (PfPoint){at.x + shift.x, at.y + shift.y}), ==,
                                 plain->cells[at.y][at.x]);
            }
        }
    }
}

/* Speckled with `n_values` cells, which are small enough to be tiles or else colours. */
static PfGrid *random_grid(PfRandom *random, int32_t n_values, PfCell first)
{
    const int32_t width = pf_random_between(random, 1, 200);
    PfGrid *grid = pf_grid_new(width, pf_random_between(random, 1, 140), first);
    for (int32_t i = 0; i < width * pf_grid_bounds(grid).height; i++)
        pf_grid_set(grid, (PfPoint){i % width, i / width},
                    first + (PfCell)pf_random_between(random, 0, n_values - 1));
    return grid;
}

static PfPoint random_shift(PfRandom *random)
{
    const int32_t unit = pf_random_between(random, 0, 2) == 0 ? 64 : 1;
    const int32_t x = pf_random_between(random, -70, 70) / unit * unit;
    return (PfPoint){x, pf_random_between(random, -70, 70) / unit * unit};
}

/* A box, or half of its cells. It may reach out of any grid. */
static PfArea random_area(PfRandom *random)
{
    g_autoptr(PfGrid) speckles = random_grid(random, 2, 0);
    const PfPoint shift = random_shift(random);
    return (PfArea){pf_box_move(pf_grid_bounds(speckles), shift.x, shift.y),
                    pf_random_between(random, 0, 2) > 0 ? pf_grid_match(speckles, 1) : NULL};
}

/* Comparing whole grids also finds what was written past an edge. */
static void test_areas_are_filled_copied_and_turned(void)
{
    static const int32_t n_values[] = {1, 2, 3, 5, 9, 16, 17, 40};
    PfRandom random = {4};
    for (int round = 0; round < 128; round++) {
        const PfCell first = round < 64 ? 'a' : PF_BLACK;
        g_autoptr(PfGrid) source = random_grid(&random, n_values[round % 8], first + 1);
        g_autoptr(PfGrid) target = random_grid(&random, n_values[round / 8 % 8], first);
        g_auto(PfArea) filled = random_area(&random);
        g_auto(PfArea) copied = random_area(&random);
        const PfPoint shift = random_shift(&random);
        const PfSymmetry symmetry = (PfSymmetry)pf_random_between(&random, 0, 7);
        const PfBox bounds = pf_grid_bounds(target),
                    frame = pf_symmetry_box(symmetry, bounds, bounds);

        g_autoptr(PfGrid) edited = pf_grid_copy(target);
        pf_grid_fill_area(edited, &filled, first + 2);
        pf_grid_blit(edited, shift, source, &copied);
        g_autoptr(PfGrid) turned = pf_grid_turn(edited, symmetry, NULL);

        g_autoptr(PfGrid) expected = pf_grid_new(frame.width, frame.height, first);
        for (int32_t i = 0; i < bounds.width * bounds.height; i++) {
            const PfPoint at = {i % bounds.width, i / bounds.width};
            const PfPoint from = {at.x - shift.x, at.y - shift.y};
            PfCell cell = pf_area_contains(&filled, at) ? first + 2 : pf_grid_get(target, at);
            if (pf_area_contains(&copied, from) && pf_box_contains(pf_grid_bounds(source), from))
                cell = pf_grid_get(source, from);
            g_assert_cmpuint(pf_grid_get(edited, at), ==, cell);
            pf_grid_fill(expected, pf_symmetry_box(symmetry, pf_box_square(at, 1), bounds), cell);
        }
        g_assert_true(pf_grid_equal(turned, expected));
    }
}

static void test_areas_add_subtract_and_turn(void)
{
    PfRandom random = {5};
    for (int round = 0; round < 24; round++) {
        g_auto(PfArea) first = random_area(&random);
        g_auto(PfArea) second = random_area(&random);
        const PfSymmetry symmetry = (PfSymmetry)(round % 8);
        g_auto(PfArea) sum = pf_area_add(&first, &second);
        g_auto(PfArea) rest = pf_area_subtract(&first, &second);
        g_auto(PfArea) turned = pf_area_turn(&first, symmetry);
        for (int32_t i = 0; i < 350 * 300; i++) {
            const PfPoint at = {i % 350 - 75, i / 350 - 75};
            const bool in_first = pf_area_contains(&first, at);
            const bool in_second = pf_area_contains(&second, at);
            const PfBox own = {at.x - first.box.x, at.y - first.box.y, 1, 1};
            g_assert_cmpint(pf_area_contains(&sum, at), ==, in_first || in_second);
            g_assert_cmpint(pf_area_contains(&rest, at), ==, in_first && !in_second);
            g_assert_cmpint(
                pf_area_contains(&turned, pf_box_corner(pf_symmetry_box(symmetry, own, first.box))),
                ==, in_first);
        }
    }
}

static void test_black_and_white_survive_png(void)
{
    PfRandom random = {3};
    for (int round = 0; round < 30; round++) {
        const int32_t width = pf_random_between(&random, 1, 200),
                      height = pf_random_between(&random, 1, 140);
        g_autoptr(PfGrid) picture = pf_grid_new(width, height, PF_WHITE);
        for (int32_t i = 0; i < width * height; i += pf_random_between(&random, 1, 3))
            pf_grid_set(picture, (PfPoint){i % width, i / width}, PF_BLACK);
        g_autofree char *uri = pf_png_uri_encode(picture);
        g_autoptr(PfGrid) decoded = pf_png_uri_decode(uri, 200, PF_WHITE, NULL);
        g_assert_true(pf_grid_equal(decoded, picture));
    }
}

static void test_flood_stops_at_corners(void)
{
    g_autoptr(PfGrid) grid = pf_grid_new(WIDTH, WIDTH, '.');
    for (int32_t i = 0; i < WIDTH; i++)
        pf_grid_set(grid, (PfPoint){i, i}, '#');
    pf_grid_flood(grid, (PfPoint){100, 3}, 'o');
    pf_grid_flood(grid, (PfPoint){-1, 3}, 'x');
    for (PfPoint at = {0, 0}; at.y < WIDTH; at.y++) {
        for (at.x = 0; at.x < WIDTH; at.x++)
            g_assert_cmpuint(pf_grid_get(grid, at), ==,
                             at.x > at.y   ? 'o'
                             : at.x < at.y ? '.'
                                           : '#');
    }
}

static void test_walk_joins_by_edges(void)
{
    for (int32_t i = 0; i < 31 * 31; i++) {
        const PfPoint end = {i % 31 - 15, i / 31 - 15};
        g_autoptr(PfPath) path = pf_path_new();
        pf_path_walk_to(path, (PfPoint){0, 0});
        pf_path_walk_to(path, end);
        g_assert_cmpint(path->len, ==, abs(end.x) + abs(end.y) + 1);
        g_assert_true(pf_point_equal(pf_path_last(path), end));
        for (size_t j = 1; j < path->len; j++)
            g_assert_cmpint(pf_point_distance(pf_path_at(path, j - 1), pf_path_at(path, j)), ==, 1);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/grid/copies-keep-their-cells", test_copies_keep_their_cells);
    g_test_add_func("/grid/match-and-reframe", test_match_and_reframe);
    g_test_add_func("/grid/samples-add-up", test_samples_add_up);
    g_test_add_func("/grid/turn-and-blit", test_turn_and_blit);
    g_test_add_func("/grid/areas-are-filled-copied-and-turned",
                    test_areas_are_filled_copied_and_turned);
    g_test_add_func("/area/add-subtract-and-turn", test_areas_add_subtract_and_turn);
    g_test_add_func("/grid/black-and-white-survive-png", test_black_and_white_survive_png);
    g_test_add_func("/grid/flood-stops-at-corners", test_flood_stops_at_corners);
    g_test_add_func("/path/walk-joins-by-edges", test_walk_joins_by_edges);
    return g_test_run();
}
