/* A pack as it is being played: the level that the player is at, and how they stand with each.
 * It follows the pack's file.
 *
 * Signals:
 *   changed                      some standing is another
 *   reloaded                     the file has changed, and the pack with it
 *   troubled (const GError *)    the file or a record could not be read or written */
#pragma once

#include "player/standing.h"

#include <glib-object.h>

#define PF_TYPE_TOUR (pf_tour_get_type())
G_DECLARE_FINAL_TYPE(PfTour, pf_tour, PF, TOUR, GObject)

PfTour *pf_tour_new(void);

/* Whether a pack can be toured, which is whether it has a level. */
bool pf_tour_check_pack(PfPack *pack, GError **error);

/* `pack` has passed that check. `path` is NULL if it has no file. */
void pf_tour_begin(PfTour *self, PfPack *pack, const char *path);

/* NULL before it has begun. */
PfPack *pf_tour_pack(PfTour *self);

const PfStanding *pf_tour_standing(PfTour *self, size_t index);
PfProgress pf_tour_progress(PfTour *self);

/* The level that was last visited; until one is, the first that is still to be won. */
size_t pf_tour_index(PfTour *self);
PfLevel *pf_tour_level(PfTour *self);

/* Reads the level's record at once. */
void pf_tour_visit(PfTour *self, size_t index);

/* These are for the level that is visited. */
void pf_tour_time_level(PfTour *self); /* finds its medals' times, on a worker */
const PfScorecard *pf_tour_scorecard(PfTour *self);
void pf_tour_record(PfTour *self, const PfTry *latest);
