/* An estimate of how hard a level is, from many runs by a bot with human faults.
 *
 * The bot looks at the game only four times a second, plans well from what it saw, and carries the
 * plan out a little early or late. Now and then it slips, and is late by a whole glance. */
#pragma once

#include "engine/prove.h"

typedef struct {
    int32_t n_runs, n_wins;
    int64_t typical_ms; /* the median of the wins, or -1 */
    PfPath *failures;   /* where runs were lost or given up, in the world's px */
} PfEstimate;

/* `judgement` is the level's, and says that it is beatable. The same level gives the same estimate.
 * NULL if it was cancelled, or if the proof is too long for even a few runs like it. */
PfEstimate *pf_estimate(PfStage *stage, PfJudgement *judgement, const atomic_bool *cancelled);
void pf_estimate_free(PfEstimate *estimate);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PfEstimate, pf_estimate_free)
