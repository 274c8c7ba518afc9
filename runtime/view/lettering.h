/* Text on a game's screen, shaped by Pango. It is always plain text, never markup. */
#pragma once

#include "draw/shapes.h"

#include <pango/pangocairo.h>

typedef struct {
    double size; /* px */
    PfColor color;
    bool is_bold;
    double
        align; /* 0 puts the text at the left of its room, 0.5 in the middle and 1 at the right */
} PfLettering;

/* One line, shortened if it is wider than `room`. */
PangoLayout *pf_lettering_layout(const PfLettering *style, const char *text, double room);
double pf_lettering_width(PangoLayout *layout);

/* Halfway down `room`. */
void pf_lettering_show(cairo_t *cr, const PfLettering *style, PangoLayout *layout, PfRect room);

/* Lays text out and shows it, and returns its width. */
double pf_lettering_draw(cairo_t *cr, const PfLettering *style, const char *text, PfRect room);

/* "01:07", or with `is_precise`, "01:07.25". */
char *pf_format_time(int64_t ms, bool is_precise);
