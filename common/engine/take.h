/* A designer's try at a level, which can be run again after the level has changed. */
#pragma once

#include "engine/stage.h"

/* All zero is a try from the level's start that has not begun. */
typedef struct {
    bool has_spot;
    PfPoint spot;     /* where in the world it began, in place of the level's start */
    PfReplay *inputs; /* or NULL */
} PfTake;

void pf_take_clear(PfTake *take);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PfTake, pf_take_clear)

/* A new take of no more than the first `n_steps` inputs. */
PfTake pf_take_cut(const PfTake *take, size_t n_steps);

/* The stage that the take begins on. */
PfStage *pf_take_stage(const PfTake *take, PfLevel *level, GError **error);

/* What a take comes to: a moment before each input that was played, and one after the last. */
typedef struct {
    PfPath *spots; /* where the action is, in the world's px; none if the take cannot start */
    GArray *times; /* of int64_t, in ms */
    PfOutcome outcome;
} PfTrail;

PfTrail *pf_trail_new(const PfTake *take, PfLevel *level);
void pf_trail_free(PfTrail *trail);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PfTrail, pf_trail_free)

/* 0 for a trail with no moments. */
static inline size_t pf_trail_last(const PfTrail *trail)
{
    return MAX(trail->spots->len, 1) - 1;
}

static inline int64_t pf_trail_time(const PfTrail *trail, size_t moment)
{
    return trail->times->len > 0 ? g_array_index(trail->times, int64_t, moment) : 0;
}
