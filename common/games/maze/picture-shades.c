/* A picture reduced to a byte a pixel, and a mask of its paint. */
#include "games/maze/picture-ink.h"

#include "games/maze/picture-mask.h"

#include <math.h>
#include <string.h>

enum {
    MEMO_BITS = 10,
    FRINGE_PX = 2,
    SPECK_AREA = 8,
    MOST_MEANT_SPECKS = 8, /* in a maze of 1 px corridors, a mark is a speck */
    MOST_BLURS = 3,
    CONTRAST_PER_GRAIN = 16, /* that leaves next to no pixel on the wrong side of a cut */
};

/* Most pictures have few colours, so each is judged once. */
typedef struct {
    PfColor color;
    uint8_t shade;
    uint8_t stain; /* a MazeStain */
} Memo;

static Memo judge(const MazePalette *palette, PfColor color)
{
    return (Memo){color, maze_palette_shade(palette, color),
                  (uint8_t)maze_palette_stain(palette, color)};
}

static void read_pixels(MazeShades *shades, const PfGrid *picture, const MazePalette *palette)
{
    Memo memos[1 << MEMO_BITS];
    for (size_t i = 0; i < G_N_ELEMENTS(memos); i++)
        memos[i] = judge(palette, 0);

    const PfBox bounds = shades->bounds;
    g_autofree PfCell *row = g_new(PfCell, (size_t)bounds.width);
    uint8_t *value = shades->values;
    for (int32_t y = 0; y < bounds.height; y++) {
        pf_grid_read_row(picture, y, row);
        for (int32_t x = 0; x < bounds.width; x++) {
            Memo *memo = &memos[row[x] * UINT32_C(0x9e3779b1) >> (32 - MEMO_BITS)];
            if (memo->color != row[x])
                *memo = judge(palette, row[x]);
            *value++ = memo->shade;
            if (memo->stain != MAZE_CLEAN)
                pf_bitmask_put(memo->stain == MAZE_PAINTED ? shades->paint : shades->fringe,
                               (PfPoint){x, y}, true);
        }
    }
}

MazeHistogram maze_shades_histogram(const MazeShades *shades)
{
    MazeHistogram histogram = {0};
    PfRandom random = {0};
    for (int32_t i = maze_sample_count(shades->bounds); i > 0; i--) {
        const PfPoint at = maze_sample_point(&random, shades->bounds);
        histogram.counts[*maze_shades_at(shades, at)] += !pf_bitmask_get(shades->paint, at);
    }
    return histogram;
}

/* How much pixels differ where nothing is drawn. Even in a maze of 1 px corridors, more than a
 * quarter of all pairs two apart have no edge between them. */
static int measure_grain(const MazeShades *shades)
{
    const PfBox pairs = {0, 0, shades->bounds.width - 2, shades->bounds.height};
    MazeHistogram differences = {0};
    PfRandom random = {0};
    for (int32_t i = maze_sample_count(pairs); i > 0; i--) {
        const uint8_t *pair = maze_shades_at(shades, maze_sample_point(&random, pairs));
        differences.counts[abs(pair[0] - pair[2])]++;
    }
    return maze_histogram_percentile(&differences, 25);
}

static bool is_grainy(const MazeShades *shades)
{
    const MazeHistogram histogram = maze_shades_histogram(shades);
    const MazeSplit split = maze_histogram_split(&histogram);
    return CONTRAST_PER_GRAIN * measure_grain(shades) > split.light - split.dark;
}

/* Whether the shades form one bell curve, which parts in the middle with a clarity of 2 / π. */
static bool is_featureless(const MazeShades *shades)
{
    const MazeHistogram histogram = maze_shades_histogram(shades);
    const MazeSplit split = maze_histogram_split(&histogram);
    return fabs(split.clarity - 2 / G_PI) < 0.02 && fabs(split.dark_share - 0.5) < 0.05;
}

static void blend(uint8_t *restrict blended, const uint8_t *before, const uint8_t *middle,
                  const uint8_t *after, size_t count)
{
    for (size_t i = 0; i < count; i++)
        blended[i] = (uint8_t)((before[i] + 2 * middle[i] + after[i] + 2) / 4);
}

/* Down and then across, in place. The outermost pixels stay as they are. */
static void blur(MazeShades *shades)
{
    const size_t width = (size_t)shades->bounds.width;
    g_autofree uint8_t *above = g_memdup2(shades->values, width);
    g_autofree uint8_t *blended = g_malloc0(width);
    for (int32_t y = 1; width > 2 && y < shades->bounds.height - 1; y++) {
        uint8_t *row = &shades->values[(size_t)y * width];
        blend(blended, above, row, row + width, width);
        memcpy(above, row, width);
        blend(row + 1, blended, blended + 1, blended + 2, width - 2);
    }
}

/* Noise in the colours sprinkles walls and floor with specks of paint. */
static void remove_specks(PfBitmask *paint)
{
    g_autoptr(GArray) pieces = maze_list_pieces(paint, MAZE_BY_CORNERS);
    size_t n_specks = 0;
    for (size_t i = 0; i < pieces->len; i++)
        n_specks += maze_piece_at(pieces, i).area <= SPECK_AREA;
    for (size_t i = 0; n_specks > MOST_MEANT_SPECKS && i < pieces->len; i++) {
        if (maze_piece_at(pieces, i).area <= SPECK_AREA)
            maze_take_piece(paint, maze_piece_at(pieces, i).seed, MAZE_BY_CORNERS, NULL);
    }
}

MazeShades *maze_shades_new(const PfGrid *picture, const MazePalette *palette)
{
    const PfBox bounds = pf_grid_bounds(picture);
    MazeShades *shades = g_malloc(sizeof *shades + (size_t)bounds.width * (size_t)bounds.height);
    shades->bounds = bounds;
    shades->palette = *palette;
    shades->paint = pf_bitmask_new(bounds.width, bounds.height);
    shades->fringe = maze_mask_blank_like(shades->paint);
    read_pixels(shades, picture, palette);

    for (int i = 0; i < MOST_BLURS && is_grainy(shades); i++) {
        blur(shades);
        g_autoptr(PfBitmask) grainy = shades->paint;
        shades->paint = maze_mask_open(grainy, i + 2);
    }
    shades->is_noise = is_grainy(shades) && is_featureless(shades);
    remove_specks(shades->paint);
    g_autoptr(PfBitmask) near_paint = maze_mask_grow(shades->paint, FRINGE_PX);
    maze_mask_keep(shades->fringe, near_paint);
    return shades;
}

void maze_shades_free(MazeShades *shades)
{
    g_free(shades->paint);
    g_free(shades->fringe);
    g_free(shades);
}
