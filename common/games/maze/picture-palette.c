/* Guesses at which colours are wall and floor, and which are only painted on. */
#include "games/maze/picture-ink.h"

enum {
    PAINT_DISTANCE = 52, /* between tints: more than JPEG smears onto a wall */
    TINGE_DISTANCE = 12,
    SAME_TINT_DISTANCE = 20,
    LEAST_CONTRAST = 48, /* between shades */
};

typedef struct {
    int32_t count;
    PfColor colors[];
} Samples;

static int lowest_channel(PfColor color)
{
    return MIN(pf_color_red(color), MIN(pf_color_green(color), pf_color_blue(color)));
}

static int highest_channel(PfColor color)
{
    return MAX(pf_color_red(color), MAX(pf_color_green(color), pf_color_blue(color)));
}

static uint8_t shade_by(MazeShading shading, PfColor color)
{
    const int red = pf_color_red(color), green = pf_color_green(color), blue = pf_color_blue(color);
    switch (shading) {
    case MAZE_BY_LOWEST_CHANNEL:
        return (uint8_t)lowest_channel(color);
    case MAZE_BY_HIGHEST_CHANNEL:
        return (uint8_t)highest_channel(color);
    case MAZE_BY_YELLOWNESS:
        return (uint8_t)CLAMP(128 + (red + green) / 2 - blue, 0, UINT8_MAX);
    case MAZE_BY_GREENNESS:
        return (uint8_t)CLAMP(128 + green - red, 0, UINT8_MAX);
    default:
        return pf_color_brightness(color);
    }
}

uint8_t maze_palette_shade(const MazePalette *palette, PfColor color)
{
    const uint8_t shade = shade_by(palette->shading, pf_color_over(color, palette->backdrop));
    return palette->is_reversed ? UINT8_MAX - shade : shade;
}

static MazeTint tint_of(PfColor color)
{
    const float red = pf_color_red(color), green = pf_color_green(color);
    const float blue = pf_color_blue(color);
    return (MazeTint){red - (green + blue) / 2, 0.866F * (green - blue)};
}

static MazeTint tint_less(MazeTint a, MazeTint b)
{
    return (MazeTint){a.x - b.x, a.y - b.y};
}

static float dot(MazeTint a, MazeTint b)
{
    return a.x * b.x + a.y * b.y;
}

static bool is_within(MazeTint tint, float distance)
{
    return dot(tint, tint) <= distance * distance;
}

MazeStain maze_palette_stain(const MazePalette *palette, PfColor color)
{
    if (!palette->has_paint)
        return MAZE_CLEAN;
    const MazeTint tint =
        tint_less(tint_of(pf_color_over(color, palette->backdrop)), palette->tints[0]);
    const MazeTint blends = tint_less(palette->tints[1], palette->tints[0]);
    /* The core of a thin line is stronger than its usual tint, so blends go on beyond that. */
    const float along =
        is_within(blends, SAME_TINT_DISTANCE) ? 0 : dot(tint, blends) / dot(blends, blends);
    const float share = CLAMP(along, 0, 2);
    const MazeTint rest = tint_less(tint, (MazeTint){share * blends.x, share * blends.y});
    if (is_within(rest, TINGE_DISTANCE))
        return MAZE_CLEAN;
    return is_within(rest, PAINT_DISTANCE) ? MAZE_TINGED : MAZE_PAINTED;
}

static Samples *take_samples(const PfGrid *picture)
{
    const PfBox bounds = pf_grid_bounds(picture);
    const int32_t count = maze_sample_count(bounds);
    Samples *samples = g_malloc(sizeof *samples + (size_t)count * sizeof(PfColor));
    samples->count = count;
    PfRandom random = {0};
    for (int32_t i = 0; i < count; i++)
        samples->colors[i] = pf_grid_get(picture, maze_sample_point(&random, bounds));
    return samples;
}

/* White, unless what is drawn would vanish against it. */
static PfColor choose_backdrop(const Samples *samples)
{
    int32_t n_drawn = 0, n_light = 0, n_dark = 0;
    for (int32_t i = 0; i < samples->count; i++) {
        const PfColor color = samples->colors[i];
        if (pf_color_alpha(color) < 64)
            continue;
        n_drawn++;
        n_light += lowest_channel(color) >= 208;
        n_dark += highest_channel(color) < 128;
    }
    const bool is_all_light = n_light > 0.99 * n_drawn;
    const bool has_light_lines =
        n_light < samples->count - n_drawn && n_light > MAX(2 * n_dark, n_drawn / 8);
    return is_all_light || has_light_lines ? PF_BLACK : PF_WHITE;
}

static MazeSplit split_samples(const Samples *samples, const MazePalette *palette, MazeStain worst)
{
    MazeHistogram histogram = {0};
    for (int32_t i = 0; i < samples->count; i++) {
        if (maze_palette_stain(palette, samples->colors[i]) <= worst)
            histogram.counts[maze_palette_shade(palette, samples->colors[i])]++;
    }
    return maze_histogram_split(&histogram);
}

/* Noise and shadow spread shades out too, but they part no more clearly than a bell curve does. */
static double strength(MazeSplit split)
{
    return split.variance * MAX(split.clarity - 0.6, 0.01);
}

/* Whether shades rise as brightness falls, so that dark walls would count as light ones. */
static bool runs_backward(const Samples *samples, const MazePalette *palette, MazeSplit split)
{
    const double mean = split.light - split.dark_share * (split.light - split.dark);
    double covariance = 0;
    for (int32_t i = 0; i < samples->count; i++) {
        const PfColor color = pf_color_over(samples->colors[i], palette->backdrop);
        if (maze_palette_stain(palette, color) != MAZE_PAINTED)
            covariance += (maze_palette_shade(palette, color) - mean) * pf_color_brightness(color);
    }
    return covariance < 0;
}

/* Sets the shading that tells wall from floor best: brightness, unless another is far better. */
static MazeSplit choose_shading(const Samples *samples, MazePalette *palette)
{
    palette->shading = MAZE_BY_BRIGHTNESS;
    MazeSplit best = split_samples(samples, palette, MAZE_TINGED);
    double to_beat = 1.3 * strength(best);
    for (MazePalette other = *palette; ++other.shading < MAZE_N_SHADINGS;) {
        const MazeSplit split = split_samples(samples, &other, MAZE_TINGED);
        if (strength(split) > to_beat) {
            to_beat = strength(split);
            best = split;
            *palette = other;
        }
    }
    palette->is_reversed = runs_backward(samples, palette, best);
    return split_samples(samples, palette, MAZE_TINGED);
}

/* The tint of the median colour on one side of a cut. */
static MazeTint usual_tint(const Samples *samples, const MazePalette *palette, int cut,
                           bool is_light)
{
    MazeHistogram reds = {0}, greens = {0}, blues = {0};
    for (int32_t i = 0; i < samples->count; i++) {
        const PfColor color = pf_color_over(samples->colors[i], palette->backdrop);
        if ((maze_palette_shade(palette, color) >= cut) != is_light)
            continue;
        reds.counts[pf_color_red(color)]++;
        greens.counts[pf_color_green(color)]++;
        blues.counts[pf_color_blue(color)]++;
    }
    return tint_of(pf_color_rgba((uint8_t)maze_histogram_percentile(&reds, 50),
                                 (uint8_t)maze_histogram_percentile(&greens, 50),
                                 (uint8_t)maze_histogram_percentile(&blues, 50), UINT8_MAX));
}

static bool shows_much_paint(const Samples *samples, const MazePalette *palette)
{
    int32_t n_painted = 0;
    for (int32_t i = 0; i < samples->count; i++)
        n_painted += maze_palette_stain(palette, samples->colors[i]) == MAZE_PAINTED;
    return n_painted > samples->count / 200;
}

size_t maze_guess_palettes(const PfGrid *picture, MazePalette palettes[MAZE_MAX_PALETTES])
{
    g_autofree Samples *samples = take_samples(picture);
    MazePalette many_colors = {.backdrop = choose_backdrop(samples)};
    const int cut = choose_shading(samples, &many_colors).cut;
    const MazeTint dark = usual_tint(samples, &many_colors, cut, false);
    const MazeTint light = usual_tint(samples, &many_colors, cut, true);

    const bool dark_is_greyer = dot(dark, dark) < dot(light, light);
    MazePalette two_colors = {
        .backdrop = many_colors.backdrop,
        .has_paint = true,
        .tints = {dark_is_greyer ? dark : light, dark_is_greyer ? light : dark},
    };
    choose_shading(samples, &two_colors);
    size_t count = 0;
    palettes[count++] = two_colors;
    if (shows_much_paint(samples, &two_colors))
        palettes[count++] = many_colors;

    /* A broad solution can outweigh the thin grey walls that it runs between. */
    const MazePalette greys = {.backdrop = many_colors.backdrop, .has_paint = true};
    if (!is_within(two_colors.tints[1], SAME_TINT_DISTANCE)) {
        const MazeSplit split = split_samples(samples, &greys, MAZE_CLEAN);
        if (split.light - split.dark > LEAST_CONTRAST)
            palettes[count++] = greys;
    }
    return count;
}
