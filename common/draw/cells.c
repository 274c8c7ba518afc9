#include "draw/cells.h"

#include <math.h>

/* Far beyond any level, and safe to add up. */
enum {
    FAR_AWAY = 1 << 20
};

PfLayout pf_layout_of_squares(PfLevel *level, double side)
{
    const PfBox bounds = pf_level_bounds(level);
    return (PfLayout){.width = bounds.width * side,
                      .height = bounds.height * side,
                      .cell_width = side,
                      .cell_height = side};
}

PfRect pf_layout_rect(const PfLayout *layout, PfBox cells)
{
    return (PfRect){layout->left + cells.x * layout->cell_width,
                    layout->top + cells.y * layout->cell_height, cells.width * layout->cell_width,
                    cells.height * layout->cell_height};
}

PfPoint pf_layout_cell_at(const PfLayout *layout, double x, double y)
{
    const double column = floor((x - layout->left) / layout->cell_width);
    const double row = floor((y - layout->top) / layout->cell_height);
    return (PfPoint){(int32_t)CLAMP(column, -FAR_AWAY, FAR_AWAY),
                     (int32_t)CLAMP(row, -FAR_AWAY, FAR_AWAY)};
}

PfBox pf_visible_cells(cairo_t *cr, const PfLayout *layout, PfBox bounds)
{
    const PfRect seen = pf_draw_visible(cr);
    const PfPoint first = pf_layout_cell_at(layout, seen.x, seen.y);
    const PfPoint last = pf_layout_cell_at(layout, seen.x + seen.width, seen.y + seen.height);
    return pf_box_intersect(pf_box_spanning(first, last), bounds);
}

double pf_cell_pixels(cairo_t *cr, const PfLayout *layout)
{
    return pf_draw_scale(cr) * MIN(layout->cell_width, layout->cell_height);
}

void pf_draw_cell_borders(cairo_t *cr, const PfLayout *layout, PfBox bounds, PfColor color)
{
    const PfBox seen = pf_visible_cells(cr, layout, bounds);
    const PfRect all = pf_layout_rect(layout, seen);
    const double hair = 1 / pf_draw_scale(cr);
    for (int32_t x = 0; x <= seen.width; x++)
        pf_fill_crisp(cr, (PfRect){all.x + x * layout->cell_width, all.y, hair, all.height}, color);
    for (int32_t y = 0; y <= seen.height; y++)
        pf_fill_crisp(cr, (PfRect){all.x, all.y + y * layout->cell_height, all.width, hair}, color);
}

static uint32_t *image_row(cairo_surface_t *image, int32_t y)
{
    const size_t offset = (size_t)y * (size_t)cairo_image_surface_get_stride(image);
    return (uint32_t *)(void *)(cairo_image_surface_get_data(image) + offset);
}

typedef struct {
    const PfGrid *grid;
    const PfColor *colors; /* NULL for a picture */
    int32_t step;          /* cells to a pixel of the image, each way */
} Sampler;

static void sample_row(const Sampler *sampler, PfPoint from, int32_t count, PfColor *row)
{
    const PfBox bounds = pf_grid_bounds(sampler->grid);
    from = pf_box_clamp(bounds, from);
    const int32_t n_inside = MIN(count, (bounds.width - 1 - from.x) / sampler->step + 1);
    pf_grid_sample(sampler->grid, from, sampler->step, n_inside, row);
    for (int32_t x = n_inside; x < count; x++)
        row[x] = row[x - 1];

    for (int32_t x = 0; x < count; x++)
        row[x] = sampler->colors != NULL ? sampler->colors[row[x] & UINT8_MAX]
                                         : pf_color_over(row[x], PF_WHITE);
}

/* Where a pixel stands for many cells, it averages a few along its diagonal, so that thin walls
 * in either direction fade instead of vanishing. Small images can afford more of them. */
static void sample_image(const Sampler *sampler, PfPoint corner, cairo_surface_t *image)
{
    enum {
        SAMPLE_BUDGET = 1 << 19,
        MAX_SAMPLES = 16
    };
    const int32_t width = cairo_image_surface_get_width(image);
    const int32_t height = cairo_image_surface_get_height(image);
    const int32_t affordable = CLAMP(SAMPLE_BUDGET / (width * height), 2, MAX_SAMPLES);
    const int32_t n_samples = MIN(sampler->step, affordable);
    g_autofree PfColor *more = g_new(PfColor, (size_t)width);

    for (int32_t y = 0; y < height; y++) {
        PfColor *row = image_row(image, y);
        for (int32_t i = 0; i < n_samples; i++) {
            /* An odd spacing keeps a one-pixel pattern from showing as one colour. */
            const int32_t inset = (i * (sampler->step / n_samples | 1)) % sampler->step;
            const PfPoint from = {corner.x + inset, corner.y + y * sampler->step + inset};
            sample_row(sampler, from, width, i == 0 ? row : more);
            for (int32_t x = 0; i > 0 && x < width; x++)
                row[x] = pf_color_mix(row[x], more[x], (uint8_t)(255 / (i + 1)));
        }
    }
    cairo_surface_mark_dirty(image);
}

static void draw_sampled(cairo_t *cr, const PfLayout *layout, const PfGrid *grid,
                         const PfColor *colors)
{
    const PfBox seen = pf_visible_cells(cr, layout, pf_grid_bounds(grid));
    if (pf_box_is_empty(seen))
        return;

    const double cell_pixels = pf_draw_scale(cr) * MAX(layout->cell_width, layout->cell_height);
    const int32_t step = (int32_t)CLAMP(ceil(1 / cell_pixels - 0.001), 1, FAR_AWAY);
    const PfPoint corner = {seen.x / step * step, seen.y / step * step};
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, (seen.x + seen.width - corner.x + step - 1) / step,
        (seen.y + seen.height - corner.y + step - 1) / step);
    sample_image(&(Sampler){grid, colors, step}, corner, image);

    const PfRect first = pf_layout_rect(layout, pf_box_square(corner, step));
    cairo_save(cr);
    pf_add_crisp(cr, pf_layout_rect(layout, seen));
    cairo_translate(cr, first.x, first.y);
    cairo_scale(cr, first.width, first.height);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_fill(cr);
    cairo_restore(cr);
}

void pf_draw_flat_tiles(cairo_t *cr, const PfLayout *layout, const PfGrid *tiles,
                        const PfColor colors[UINT8_MAX + 1])
{
    draw_sampled(cr, layout, tiles, colors);
}

void pf_draw_flat(cairo_t *cr, const PfLayout *layout, PfLevel *level, size_t layer)
{
    const PfLayerSpec *spec = &pf_level_schema(level)->layers[layer];
    const bool has_tiles = spec->type == PF_LAYER_TILES;
    PfColor colors[UINT8_MAX + 1] = {0};
    for (size_t i = 0; has_tiles && i < spec->n_tiles; i++)
        colors[spec->tiles[i].cell] = spec->tiles[i].color;
    draw_sampled(cr, layout, pf_level_layer(level, layer), has_tiles ? colors : NULL);
}

cairo_surface_t *pf_picture_to_surface(const PfGrid *picture)
{
    const PfBox bounds = pf_grid_bounds(picture);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, bounds.width, bounds.height);
    for (int32_t y = 0; y < bounds.height; y++) {
        PfColor *row = image_row(image, y);
        pf_grid_read_row(picture, y, row);
        for (int32_t x = 0; x < bounds.width; x++) /* cairo's alpha is premultiplied */
            row[x] = pf_color_mix(0, row[x] | PF_BLACK, pf_color_alpha(row[x]));
    }
    cairo_surface_mark_dirty(image);
    return image;
}
