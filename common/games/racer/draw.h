/* What the racer's drawing files share. */
#pragma once

#include "draw/cells.h"
#include "games/racer/racer.h"

#define RACER_GRASS_COLOR UINT32_C(0xff3f8f4a)
#define RACER_ROAD_COLOR UINT32_C(0xff3a3f4b)

/* draw-kerbs.c */
/* Along those sides of a tile of road that meet grass. From close by, their blocks are shorter. */
void racer_draw_kerbs(cairo_t *cr, const PfGrid *tiles, PfPoint tile, bool is_close);

/* draw-track.c */
PfLayout racer_layout(PfLevel *level);
/* Fills the clip with the track and the grass round it. */
void racer_draw_track(PfLevel *level, cairo_t *cr);
void racer_draw_tile(PfLevel *level, cairo_t *cr, size_t layer, PfCell cell);
