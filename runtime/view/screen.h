/* One whole frame of play, on any cairo surface. */
#pragma once

#include "draw/shapes.h"
#include "view/play.h"

/* The part of a screen of that size that the game itself fills. */
PfRect pf_screen_game_area(double width, double height);

void pf_screen_draw(cairo_t *cr, const PfPlay *play, double width, double height);
