/* Tells ink from floor by how dark it is beside the floor nearby, which undoes uneven light.
 * Light ink is found the same way, in the picture's negative. */
#include "games/maze/picture-ink.h"

#include "games/maze/picture-mask.h"
#include "model/picture-hints.h"

#include <math.h>

enum {
    N_TILES = 64,    /* along the picture's longer side */
    WALL_RADIUS = 4, /* in tiles: anything dark that is broader than twice this is shadow */
};

/* The floor's shade in each tile. */
typedef struct {
    const MazeShades *shades;
    uint8_t negation; /* every shade is XORed with it */
    int32_t tile_side;
    PfBox tiles;
    uint8_t levels[N_TILES][N_TILES];
} Lighting;

static void find_brightest(Lighting *lighting)
{
    const MazeShades *shades = lighting->shades;
    const int32_t side = lighting->tile_side;
    for (PfPoint at = {0, 0}; at.y < shades->bounds.height; at.y++) {
        at.x = 0;
        for (uint8_t *level = lighting->levels[at.y / side]; at.x < shades->bounds.width; level++) {
            for (const int32_t end = MIN(at.x + side, shades->bounds.width); at.x < end; at.x++) {
                const uint8_t shade = *maze_shades_at(shades, at) ^ lighting->negation;
                if (shade > *level && !pf_bitmask_get(shades->paint, at) &&
                    !pf_bitmask_get(shades->fringe, at))
                    *level = shade;
            }
        }
    }
}

static uint8_t extreme_in(const Lighting *lighting, PfBox tiles, bool is_highest)
{
    uint8_t extreme = lighting->levels[tiles.y][tiles.x];
    for (int32_t y = tiles.y; y < tiles.y + tiles.height; y++) {
        for (int32_t x = tiles.x; x < tiles.x + tiles.width; x++) {
            const uint8_t level = lighting->levels[y][x];
            extreme = is_highest ? MAX(extreme, level) : MIN(extreme, level);
        }
    }
    return extreme;
}

static void spread_extremes(Lighting *lighting, int32_t radius, bool is_highest)
{
    const Lighting before = *lighting;
    for (PfPoint at = {0, 0}; at.y < before.tiles.height; at.y++) {
        for (at.x = 0; at.x < before.tiles.width; at.x++) {
            const PfBox near = pf_box_grow(pf_box_square(at, 1), radius);
            lighting->levels[at.y][at.x] =
                extreme_in(&before, pf_box_intersect(near, before.tiles), is_highest);
        }
    }
}

static void raise_levels(Lighting *lighting, int least)
{
    for (int32_t y = 0; y < lighting->tiles.height; y++) {
        for (int32_t x = 0; x < lighting->tiles.width; x++)
            lighting->levels[y][x] = (uint8_t)MAX(lighting->levels[y][x], least);
    }
}

static void measure_light(Lighting *lighting)
{
    const MazeHistogram histogram = maze_shades_histogram(lighting->shades);
    if (maze_histogram_split(&histogram).clarity >= MAZE_TWO_CLEAN_SHADES) {
        raise_levels(lighting, UINT8_MAX); /* two clean shades leave no room for shadows */
        return;
    }
    find_brightest(lighting);
    spread_extremes(lighting, WALL_RADIUS, true);
    /* One tile more, so that a tile with a shadow's edge in it counts as shaded. */
    spread_extremes(lighting, WALL_RADIUS + 1, false);

    /* What is about the darkest thing there, and too dark for shadow, is ink however broad. */
    const int a = maze_histogram_percentile(&histogram, 1) ^ lighting->negation;
    const int b = maze_histogram_percentile(&histogram, 99) ^ lighting->negation;
    raise_levels(lighting, MAX(MIN(MIN(a, b) + abs(a - b) / 4, MAX(a, b) / 3), 1));
}

static int level_at(const Lighting *lighting, PfPoint at)
{
    return lighting->levels[at.y / lighting->tile_side][at.x / lighting->tile_side];
}

/* Of shades as shares of the floor's, which is UINT8_MAX. */
static MazeSplit split_evened(const Lighting *lighting)
{
    const MazeShades *shades = lighting->shades;
    MazeHistogram evened = {0};
    PfRandom random = {0};
    for (int32_t i = maze_sample_count(shades->bounds); i > 0; i--) {
        const PfPoint at = maze_sample_point(&random, shades->bounds);
        const int shade = *maze_shades_at(shades, at) ^ lighting->negation;
        evened.counts[MIN(shade * UINT8_MAX / level_at(lighting, at), UINT8_MAX)] +=
            !pf_bitmask_get(shades->paint, at);
    }
    const MazeSplit split = maze_histogram_split(&evened);
    if (split.clarity > 0.7)
        return split;

    /* Where ink is scarce, the cut falls amid the floor's own grain, with the ink far below it. */
    for (int shade = split.cut; shade < MAZE_N_SHADES; shade++)
        evened.counts[shade] = 0;
    const MazeSplit lower = maze_histogram_split(&evened);
    return lower.light - lower.dark > 1.5 * (split.light - split.dark) ? lower : split;
}

/* Where ink ends, from 0 at its own usual shade to 1 at the floor's. Blur pales thin walls, so
 * the less ink there is, the nearer the floor that lies. */
static double choose_limit(MazeSplit split, int32_t bias)
{
    const double found = 0.5 + 0.4 * MAX(0.5 - split.dark_share, 0);
    const double lean = 0.98 * CLAMP((double)bias / PF_MAX_WALL_BIAS, -1, 1);
    return found + lean * (lean > 0 ? 1 - found : found);
}

static void mark_row(const Lighting *lighting, int32_t y, const uint8_t *cuts, PfBitmask *ink)
{
    const uint8_t *row = maze_shades_at(lighting->shades, (PfPoint){0, y});
    for (int32_t start = 0; start < ink->width; start += 64) {
        uint64_t word = 0;
        for (int32_t x = MIN(start + 64, ink->width) - 1; x >= start; x--)
            word = word << 1 | ((row[x] ^ lighting->negation) < cuts[x]);
        ink->words[pf_bitmask_word_index(ink, (PfPoint){start, y})] = word;
    }
}

static PfBitmask *darker_than(const Lighting *lighting, MazeSplit split, double limit)
{
    const double share = (split.dark + limit * (split.light - split.dark)) / UINT8_MAX;
    PfBitmask *dark = maze_mask_blank_like(lighting->shades->paint);
    g_autofree uint8_t *cuts = g_malloc0((size_t)dark->width);
    for (int32_t y = 0; y < dark->height; y++) {
        for (int32_t x = 0; y % lighting->tile_side == 0 && x < dark->width; x++)
            cuts[x] = (uint8_t)ceil(share * level_at(lighting, (PfPoint){x, y}));
        mark_row(lighting, y, cuts, dark);
    }
    return dark;
}

PfBitmask *maze_find_ink(const MazeShades *shades, bool is_light, int32_t bias)
{
    const PfBox bounds = shades->bounds;
    const int32_t side = (maze_long_side(bounds) + N_TILES - 1) / N_TILES;
    Lighting lighting = {
        .shades = shades,
        .negation = is_light ? UINT8_MAX : 0,
        .tile_side = side,
        .tiles = {0, 0, (bounds.width + side - 1) / side, (bounds.height + side - 1) / side},
    };
    measure_light(&lighting);
    const MazeSplit split = split_evened(&lighting);
    const double limit = choose_limit(split, bias);
    PfBitmask *ink = darker_than(&lighting, split, limit);
    maze_mask_remove(ink, shades->paint);

    /* The fading edge of paint can be as dark as the fading edge of a wall. */
    if (pf_bitmask_hits(shades->fringe, bounds)) {
        g_autoptr(PfBitmask) pale_fringe = darker_than(&lighting, split, limit / 4);
        pf_bitmask_invert(pale_fringe);
        maze_mask_keep(pale_fringe, shades->fringe);
        maze_mask_remove(ink, pale_fringe);
    }
    return ink;
}
