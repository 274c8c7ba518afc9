#include "draw/shapes.h"

#include <math.h>

double pf_draw_scale(cairo_t *cr)
{
    double x = 1, y = 0;
    cairo_user_to_device_distance(cr, &x, &y);
    return hypot(x, y);
}

PfRect pf_draw_visible(cairo_t *cr)
{
    double left = 0, top = 0, right = 0, bottom = 0;
    cairo_clip_extents(cr, &left, &top, &right, &bottom);
    return (PfRect){left, top, right - left, bottom - top};
}

void pf_set_color(cairo_t *cr, PfColor color)
{
    cairo_set_source_rgba(cr, pf_color_red(color) / 255.0, pf_color_green(color) / 255.0,
                          pf_color_blue(color) / 255.0, pf_color_alpha(color) / 255.0);
}

void pf_add_circle(cairo_t *cr, double x, double y, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
}

void pf_add_rounded(cairo_t *cr, PfRect rect, double radius)
{
    radius = MIN(radius, MIN(rect.width, rect.height) / 2);
    const PfRect inner = pf_rect_inset(rect, radius);
    const double right = inner.x + inner.width, bottom = inner.y + inner.height;
    cairo_new_sub_path(cr);
    cairo_arc(cr, right, inner.y, radius, -G_PI_2, 0);
    cairo_arc(cr, right, bottom, radius, 0, G_PI_2);
    cairo_arc(cr, inner.x, bottom, radius, G_PI_2, G_PI);
    cairo_arc(cr, inner.x, inner.y, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

void pf_add_line(cairo_t *cr, double x1, double y1, double x2, double y2)
{
    cairo_move_to(cr, x1, y1);
    cairo_line_to(cr, x2, y2);
}

void pf_add_crisp(cairo_t *cr, PfRect rect)
{
    cairo_matrix_t view;
    cairo_get_matrix(cr, &view);
    if (view.xy != 0 || view.yx != 0) {
        cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
        return;
    }
    const double left = round(rect.x * view.xx + view.x0);
    const double top = round(rect.y * view.yy + view.y0);
    const double right = round((rect.x + rect.width) * view.xx + view.x0);
    const double bottom = round((rect.y + rect.height) * view.yy + view.y0);
    cairo_rectangle(cr, (left - view.x0) / view.xx, (top - view.y0) / view.yy,
                    (right - left) / view.xx, (bottom - top) / view.yy);
}

void pf_fill(cairo_t *cr, PfColor color)
{
    pf_set_color(cr, color);
    cairo_fill(cr);
}

void pf_stroke(cairo_t *cr, PfColor color, double width)
{
    pf_set_color(cr, color);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

void pf_fill_circle(cairo_t *cr, double x, double y, double radius, PfColor color)
{
    pf_add_circle(cr, x, y, radius);
    pf_fill(cr, color);
}

void pf_fill_rounded(cairo_t *cr, PfRect rect, double radius, PfColor color)
{
    pf_add_rounded(cr, rect, radius);
    pf_fill(cr, color);
}

void pf_fill_crisp(cairo_t *cr, PfRect rect, PfColor color)
{
    pf_add_crisp(cr, rect);
    pf_fill(cr, color);
}

void pf_fill_around(cairo_t *cr, PfRect rect, PfColor color)
{
    const PfRect all = pf_rect_inset(pf_draw_visible(cr), -1);
    const double right = rect.x + rect.width, bottom = rect.y + rect.height;
    const PfRect sides[] = {
        {all.x, all.y, all.width, rect.y - all.y},
        {all.x, bottom, all.width, all.y + all.height - bottom},
        {all.x, all.y, rect.x - all.x, all.height},
        {right, all.y, all.x + all.width - right, all.height},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        if (sides[i].width > 0 && sides[i].height > 0)
            pf_add_crisp(cr, sides[i]);
    }
    pf_fill(cr, color);
}

void pf_ghost_begin(cairo_t *cr, PfRect extent)
{
    cairo_save(cr);
    pf_add_crisp(cr, extent);
    cairo_clip(cr);
    cairo_push_group(cr);
}

void pf_ghost_end(cairo_t *cr)
{
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.4);
    cairo_restore(cr);
}
