/* Work on a worker where only the newest request matters. One job runs and one waits at most. */
#pragma once

#include <glib.h>
#include <stdatomic.h>

typedef struct {
    /* On a worker. It may give up once `recalled` is set. */
    void (*work)(void *job, const atomic_bool *recalled);
    void (*deliver)(void *owner, void *job); /* then in the main loop */
    GDestroyNotify free_job;
} PfErrandPlan;

typedef struct PfErrand PfErrand;

PfErrand *pf_errand_new(const PfErrandPlan *plan, void *owner);

/* Also recalls it, so the owner may go at once. */
void pf_errand_free(PfErrand *errand);

/* Takes `job`, in place of the one that waits. The one that runs is still delivered. */
void pf_errand_send(PfErrand *errand, void *job);

/* Nothing that has been sent so far will be delivered. */
void pf_errand_recall(PfErrand *errand);
