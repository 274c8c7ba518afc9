/* Guesses from samples which of a picture's colours are wall and floor. */
#include "games/maze/picture-ink.h"

enum {
    N_REGIONS = 16,      /* along each side of the picture */
    LEAST_CONTRAST = 48, /* in some channel: any less may be noise */
};

typedef struct {
    int32_t count;
    struct {
        PfColor color;
        uint8_t region;
    } all[];
} Samples;

G_STATIC_ASSERT(UINT8_MAX >= N_REGIONS * N_REGIONS - 1);

/* Some of the samples: what colour they are, and how much of the picture they are spread over. */
typedef struct {
    MazeHistogram reds, greens, blues;
    bool is_in[N_REGIONS * N_REGIONS];
    int32_t n_regions;
} Tally;

static Samples *take_samples(const PfGrid *picture)
{
    const PfBox bounds = pf_grid_bounds(picture);
    const int32_t count = maze_sample_count(bounds);
    Samples *samples = g_malloc(sizeof *samples + (size_t)count * sizeof *samples->all);
    samples->count = count;
    PfRandom random = {0};
    for (int32_t i = 0; i < count; i++) {
        const PfPoint at = maze_sample_point(&random, bounds);
        const int32_t row = at.y * N_REGIONS / bounds.height,
                      column = at.x * N_REGIONS / bounds.width;
        samples->all[i].color = pf_grid_get(picture, at);
        samples->all[i].region = (uint8_t)(row * N_REGIONS + column);
    }
    return samples;
}

/* White, unless what is drawn would vanish against it. */
static PfColor choose_backdrop(const Samples *samples)
{
    int32_t n_drawn = 0, n_light = 0, n_dark = 0;
    for (int32_t i = 0; i < samples->count; i++) {
        const PfColor color = samples->all[i].color;
        if (pf_color_alpha(color) < 64)
            continue;
        n_drawn++;
        n_light += maze_lowest_channel(color) >= 208;
        n_dark += maze_highest_channel(color) < 128;
    }
    const bool is_all_light = n_light > 0.99 * n_drawn;
    const bool has_light_lines =
        n_light < 3 * (samples->count - n_drawn) && n_light > MAX(2 * n_dark, n_drawn / 8);
    return is_all_light || has_light_lines ? PF_BLACK : PF_WHITE;
}

static MazeSplit split_samples(const Samples *samples, const MazePalette *palette)
{
    MazeHistogram histogram = {0};
    for (int32_t i = 0; i < samples->count; i++) {
        if (maze_palette_stain(palette, samples->all[i].color) != MAZE_PAINTED)
            histogram.counts[maze_palette_shade(palette, samples->all[i].color)]++;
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
        const PfColor color = pf_color_over(samples->all[i].color, palette->backdrop);
        if (maze_palette_stain(palette, color) != MAZE_PAINTED)
            covariance += (maze_palette_shade(palette, color) - mean) * pf_color_brightness(color);
    }
    return covariance < 0;
}

/* Sets the shading that tells wall from floor best: brightness, unless another is far better. */
static MazeSplit choose_shading(const Samples *samples, MazePalette *palette)
{
    palette->shading = MAZE_BY_BRIGHTNESS;
    MazeSplit best = split_samples(samples, palette);
    double to_beat = 1.3 * strength(best);
    for (MazePalette other = *palette; ++other.shading < MAZE_N_SHADINGS;) {
        const MazeSplit split = split_samples(samples, &other);
        if (strength(split) > to_beat) {
            to_beat = strength(split);
            best = split;
            *palette = other;
        }
    }
    palette->is_reversed = runs_backward(samples, palette, best);
    return split_samples(samples, palette);
}

static void tally_add(Tally *tally, PfColor color, uint8_t region)
{
    tally->reds.counts[pf_color_red(color)]++;
    tally->greens.counts[pf_color_green(color)]++;
    tally->blues.counts[pf_color_blue(color)]++;
    tally->n_regions += !tally->is_in[region];
    tally->is_in[region] = true;
}

static PfColor median_color(const Tally *tally)
{
    return pf_color_rgba((uint8_t)maze_histogram_percentile(&tally->reds, 50),
                         (uint8_t)maze_histogram_percentile(&tally->greens, 50),
                         (uint8_t)maze_histogram_percentile(&tally->blues, 50), UINT8_MAX);
}

static bool stands_out(PfColor color, PfColor ground)
{
    return abs(pf_color_red(color) - pf_color_red(ground)) > LEAST_CONTRAST ||
           abs(pf_color_green(color) - pf_color_green(ground)) > LEAST_CONTRAST ||
           abs(pf_color_blue(color) - pf_color_blue(ground)) > LEAST_CONTRAST;
}

/* Of what stands out from `ground`, the colour of the hue that is found in the most regions. */
static PfColor most_widespread(const Samples *samples, PfColor backdrop, PfColor ground)
{
    Tally hues[MAZE_N_HUES] = {0};
    const Tally *widest = &hues[0];
    for (int32_t i = 0; i < samples->count; i++) {
        const PfColor color = pf_color_over(samples->all[i].color, backdrop);
        if (!stands_out(color, ground))
            continue;
        Tally *tally = &hues[maze_hue_of(color)];
        tally_add(tally, color, samples->all[i].region);
        widest = tally->n_regions > widest->n_regions ? tally : widest;
    }
    return median_color(widest);
}

static bool shows_much_paint(const Samples *samples, const MazePalette *palette)
{
    int32_t n_painted = 0;
    for (int32_t i = 0; i < samples->count; i++)
        n_painted += maze_palette_stain(palette, samples->all[i].color) == MAZE_PAINTED;
    return n_painted > samples->count / 200;
}

size_t maze_guess_palettes(const PfGrid *picture, MazePalette palettes[MAZE_MAX_PALETTES])
{
    g_autofree Samples *samples = take_samples(picture);
    const PfColor backdrop = choose_backdrop(samples);
    MazePalette many_colors = {.backdrop = backdrop};
    const MazeSplit split = choose_shading(samples, &many_colors);

    Tally grounds = {0}, inks = {0}; /* the larger and the smaller side of the split */
    for (int32_t i = 0; i < samples->count; i++) {
        const PfColor color = pf_color_over(samples->all[i].color, backdrop);
        const bool is_dark = maze_palette_shade(&many_colors, color) < split.cut;
        tally_add(is_dark == (split.dark_share > 0.5) ? &grounds : &inks, color,
                  samples->all[i].region);
    }
    const PfColor ground = median_color(&grounds), ink = median_color(&inks);

    /* A broad solution can outweigh the thin walls that it runs between, but they reach further. */
    const PfColor widespread = most_widespread(samples, backdrop, ground);
    const MazePalette by_spread = maze_palette_of(ground, widespread, backdrop);
    const MazePalette by_weight = maze_palette_of(ground, ink, backdrop);
    size_t count = 0;
    if (maze_palette_stain(&by_spread, ink) == MAZE_PAINTED ||
        maze_palette_stain(&by_weight, widespread) == MAZE_PAINTED)
        palettes[count++] = by_spread;
    palettes[count++] = by_weight;
    for (size_t i = 0; i < count; i++)
        choose_shading(samples, &palettes[i]);
    if (shows_much_paint(samples, &by_weight))
        palettes[count++] = many_colors;
    return count;
}
