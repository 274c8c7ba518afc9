#include "view/lettering.h"

#include <inttypes.h>
#include <math.h>

/* One context for all frames keeps Pango's choice of fonts between them. */
static PangoContext *shared_context(void)
{
    static PangoContext *context;
    if (context == NULL)
        context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    return context;
}

PangoLayout *pf_lettering_layout(const PfLettering *style, const char *text, double room)
{
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_family_static(font, "Cantarell,sans-serif");
    pango_font_description_set_absolute_size(font, round(style->size) * PANGO_SCALE);
    pango_font_description_set_weight(font,
                                      style->is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);

    /* Digits of one width keep a running clock from jittering. */
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum"));

    PangoLayout *layout = pango_layout_new(shared_context());
    pango_layout_set_font_description(layout, font);
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_width(layout, pango_units_from_double(MAX(room, 0)));
    pango_layout_set_text(layout, text, -1);
    return layout;
}

double pf_lettering_width(PangoLayout *layout)
{
    int width = 0;
    pango_layout_get_pixel_size(layout, &width, NULL);
    return width;
}

void pf_lettering_show(cairo_t *cr, const PfLettering *style, PangoLayout *layout, PfRect room)
{
    int width = 0, height = 0;
    pango_layout_get_pixel_size(layout, &width, &height);
    cairo_move_to(cr, round(room.x + (room.width - width) * style->align),
                  round(room.y + (room.height - height) / 2));
    pf_set_color(cr, style->color);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

double pf_lettering_draw(cairo_t *cr, const PfLettering *style, const char *text, PfRect room)
{
    if (room.width < 2 * style->size)
        return 0;
    g_autoptr(PangoLayout) layout = pf_lettering_layout(style, text, room.width);
    pf_lettering_show(cr, style, layout, room);
    return pf_lettering_width(layout);
}

char *pf_format_time(int64_t ms, bool is_precise)
{
    const int64_t minutes = ms / 60000, seconds = ms / 1000 % 60;
    if (is_precise)
        return g_strdup_printf("%02" PRId64 ":%02" PRId64 ".%02" PRId64, minutes, seconds,
                               ms / 10 % 100);
    return g_strdup_printf("%02" PRId64 ":%02" PRId64, minutes, seconds);
}
