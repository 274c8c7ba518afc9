#include "player/medal-picture.h"

#include "draw/shapes.h"

#include <math.h>

#define RIBBON_COLOR UINT32_C(0xff3584e4)

enum {
    SIDE_PX = 76,
    N_POINTS = 5,
};

static void draw_ribbon(cairo_t *cr, double side, PfColor color)
{
    cairo_move_to(cr, side * 0.95, -1.9);
    cairo_line_to(cr, side * 0.25, -1.9);
    cairo_line_to(cr, side * -0.35, -0.6);
    cairo_line_to(cr, side * 0.35, -0.6);
    pf_fill(cr, color);
}

/* The disc has a radius of 1. */
static void draw(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height,
                 void *medal)
{
    static const PfColor metals[PF_N_MEDALS] = {
        [PF_BRONZE] = 0xffd98e52, [PF_SILVER] = 0xffcfd6e0, [PF_GOLD] = PF_COLOR_GOLD};
    const PfColor metal = metals[GPOINTER_TO_UINT(medal)];
    cairo_translate(cr, width / 2.0, height * 0.655);
    cairo_scale(cr, height / 2.95, height / 2.95);
    draw_ribbon(cr, -1, pf_color_darken(RIBBON_COLOR, 60));
    draw_ribbon(cr, 1, RIBBON_COLOR);
    pf_fill_circle(cr, 0, 0, 1, pf_color_darken(metal, 60));
    pf_fill_circle(cr, 0, 0, 0.84, metal);
    for (int i = 0; i < 2 * N_POINTS; i++) {
        const double radius = i % 2 == 0 ? 0.62 : 0.27, angle = i * G_PI / N_POINTS;
        cairo_line_to(cr, radius * sin(angle), -radius * cos(angle));
    }
    pf_fill(cr, pf_color_lighten(metal, 170));
}

GtkWidget *pf_medal_picture_new(PfMedal medal)
{
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SIDE_PX, "content-height", SIDE_PX,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, GUINT_TO_POINTER(medal), NULL);
    return area;
}
