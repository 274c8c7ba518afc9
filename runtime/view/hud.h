/* What the screen says round and over a game. `unit` is the size of ordinary text, in px. */
#pragma once

#include "view/lettering.h"
#include "view/play.h"

/* The clock, the points, the game's own numbers, the last result and the progress bar. */
void pf_hud_draw_bar(cairo_t *cr, const PfPlay *play, const PfStatus *status, PfRect bar,
                     double unit);

/* What to do now, and the keys. */
void pf_hud_draw_footer(cairo_t *cr, const PfPlay *play, PfRect footer, double unit);

/* A sign at the top of the game's area, or a notice in its middle, where one is due. */
void pf_hud_draw_notices(cairo_t *cr, const PfPlay *play, const PfStatus *status, PfRect area,
                         double unit);

/* How things stand, in a sentence, for those who cannot see the screen. */
char *pf_hud_describe(const PfPlay *play);

/* The time, with the points in a game that has them. */
char *pf_hud_format_result(PfLevel *level, const PfRun *run);
