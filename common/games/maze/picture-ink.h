/* From a picture's colours to two masks: ink, which walls are drawn in, and paint, which marks and
 * drawn solutions are. */
#pragma once

#include "base/color.h"
#include "base/grid.h"
#include "base/random.h"

enum {
    MAZE_N_SHADES = UINT8_MAX + 1,
    MAZE_MAX_PALETTES = 3,
};

/* Figures come from samples. These are scattered, as a lattice could keep step with the maze's. */
static inline PfPoint maze_sample_point(PfRandom *random, PfBox box)
{
    const int32_t x = pf_random_between(random, box.x, box.x + box.width - 1);
    return (PfPoint){x, pf_random_between(random, box.y, box.y + box.height - 1)};
}

static inline int32_t maze_sample_count(PfBox box)
{
    return MIN(8 * box.width * box.height, 1 << 15);
}

static inline uint8_t maze_lowest_channel(PfColor color)
{
    return MIN(pf_color_red(color), MIN(pf_color_green(color), pf_color_blue(color)));
}

static inline uint8_t maze_highest_channel(PfColor color)
{
    return MAX(pf_color_red(color), MAX(pf_color_green(color), pf_color_blue(color)));
}

/* A hue is the set of a colour's strong channels. Greys have none. */
enum {
    MAZE_BLUE = 1,
    MAZE_GREEN = 2,
    MAZE_RED = 4,
    MAZE_N_HUES = 8,
};

static inline int maze_hue_of(PfColor color)
{
    const int strong = MAX((maze_lowest_channel(color) + maze_highest_channel(color)) / 2,
                           maze_lowest_channel(color) + 24);
    return (pf_color_red(color) > strong ? MAZE_RED : 0) |
           (pf_color_green(color) > strong ? MAZE_GREEN : 0) |
           (pf_color_blue(color) > strong ? MAZE_BLUE : 0);
}

/* picture-histogram.c */
typedef struct {
    int32_t counts[MAZE_N_SHADES];
} MazeHistogram;

/* The cut that best parts a histogram in two. */
typedef struct {
    int cut;            /* the lowest shade of the light side */
    double dark, light; /* each side's mean */
    double dark_share;  /* of the samples */
    double variance;    /* between the sides */
    double clarity;     /* that as a share of all variance: 1 where there are only two shades */
} MazeSplit;

#define MAZE_TWO_CLEAN_SHADES 0.99 /* the clarity from which other shades do not matter */

MazeSplit maze_histogram_split(const MazeHistogram *histogram);
/* The shade that `percent` of the samples do not exceed. */
int maze_histogram_percentile(const MazeHistogram *histogram, int percent);

/* picture-palette.c */
/* Ways to turn a colour into a shade. */
typedef enum {
    MAZE_BY_BRIGHTNESS,
    MAZE_BY_LOWEST_CHANNEL,  /* any colour is dark beside white */
    MAZE_BY_HIGHEST_CHANNEL, /* any colour is light beside black */
    MAZE_BY_YELLOWNESS,      /* these two ignore shadows */
    MAZE_BY_GREENNESS,
    MAZE_N_SHADINGS,
} MazeShading;

/* A colour less its brightness. Greys are at 0, and full colours about 255 from there. */
typedef struct {
    float x, y;
} MazeTint;

/* A guess at what a picture's colours mean. */
typedef struct {
    PfColor backdrop; /* shows where the picture is transparent */
    MazeShading shading;
    bool is_reversed;  /* so that the brighter colours have the higher shades */
    bool has_paint;    /* if so, paint is whatever is no blend of the tints */
    MazeTint tints[2]; /* of wall and floor, the greyer first */
} MazePalette;

/* How far a colour is from those of wall and floor. */
typedef enum {
    MAZE_CLEAN,
    MAZE_TINGED,
    MAZE_PAINTED,
} MazeStain;

/* Of wall and floor in these two colours, in either order, shaded by brightness. */
MazePalette maze_palette_of(PfColor a, PfColor b, PfColor backdrop);
uint8_t maze_palette_shade(const MazePalette *palette, PfColor color);
MazeStain maze_palette_stain(const MazePalette *palette, PfColor color);

/* picture-guess.c */
/* Lists the guesses that are worth trying, the likeliest first. There is at least one. */
size_t maze_guess_palettes(const PfGrid *picture, MazePalette palettes[MAZE_MAX_PALETTES]);

/* picture-shades.c */
/* A picture as one palette sees it, with any grain smoothed away. */
typedef struct {
    PfBox bounds;
    MazePalette palette;
    bool is_noise; /* there was nothing but grain */
    PfBitmask *paint;
    PfBitmask *fringe; /* where paint fades out */
    uint8_t values[];  /* by rows */
} MazeShades;

MazeShades *maze_shades_new(const PfGrid *picture, const MazePalette *palette);
void maze_shades_free(MazeShades *shades);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MazeShades, maze_shades_free)

static inline const uint8_t *maze_shades_at(const MazeShades *shades, PfPoint at)
{
    return &shades->values[(size_t)at.y * (size_t)shades->bounds.width + (size_t)at.x];
}

/* Of samples that are not paint. */
MazeHistogram maze_shades_histogram(const MazeShades *shades);

/* picture-ink.c */
/* A new mask. `bias` is that of PfPictureHints. */
PfBitmask *maze_find_ink(const MazeShades *shades, bool is_light, int32_t bias);
