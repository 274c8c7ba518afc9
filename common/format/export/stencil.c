/* A picture of few colours goes into a page as a stencil for each, at a bit a pixel instead of 32.
 */
#include "format/export/writers.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_pattern_t, cairo_pattern_destroy)

enum {
    MOST_INKS = 8
};

/* Its colours besides the paper's, in a GArray; NULL if there are too many. */
static GArray *find_inks(const PfGrid *picture)
{
    g_autoptr(GArray) inks = g_array_new(FALSE, FALSE, sizeof(PfColor));
    g_auto(PfArea) rest = {.box = pf_grid_bounds(picture)};
    for (PfColor color = PF_WHITE; inks->len <= MOST_INKS; g_array_append_val(inks, color)) {
        g_auto(PfArea) found = {pf_grid_bounds(picture), pf_grid_match(picture, color)};
        g_auto(PfArea) before = rest;
        rest = pf_area_subtract(&before, &found);
        if (pf_box_is_empty(rest.box))
            return g_steal_pointer(&inks);
        const PfBox run = pf_bitmask_next_run(rest.mask, (PfPoint){0, 0});
        color = pf_grid_get(picture, (PfPoint){rest.box.x + run.x, rest.box.y + run.y});
    }
    return NULL;
}

static void print_ink(cairo_t *cr, const PfGrid *picture, PfColor ink)
{
    g_autoptr(PfBitmask) mask = pf_grid_match(picture, ink);
    g_autoptr(cairo_surface_t) stencil = cairo_image_surface_create_for_data(
        (unsigned char *)mask->words, CAIRO_FORMAT_A1, mask->width, mask->height,
        (int)(mask->stride * sizeof mask->words[0]));
    g_autoptr(cairo_pattern_t) pattern = cairo_pattern_create_for_surface(stencil);
    cairo_pattern_set_filter(pattern, CAIRO_FILTER_NEAREST);
    pf_set_color(cr, pf_color_over(ink, PF_WHITE));
    cairo_mask(cr, pattern);
    cairo_surface_finish(stencil); /* so that a recording takes a copy of its own */
}

bool pf_stencil_picture(cairo_t *cr, const PfGrid *picture, PfRect area)
{
    const bool has_same_bit_order = G_BYTE_ORDER == G_LITTLE_ENDIAN;
    g_autoptr(GArray) inks = has_same_bit_order ? find_inks(picture) : NULL;
    if (inks == NULL)
        return false;
    const PfBox bounds = pf_grid_bounds(picture);
    cairo_save(cr);
    cairo_scale(cr, area.width / bounds.width, area.height / bounds.height);
    pf_set_color(cr, PF_WHITE);
    cairo_paint(cr);
    for (size_t i = 0; i < inks->len; i++)
        print_ink(cr, picture, g_array_index(inks, PfColor, i));
    cairo_restore(cr);
    return true;
}
