/* A replay as a picture to lay over its level. All in the world's px. */
#pragma once

#include "engine/stage.h"

typedef struct {
    GPtrArray *lines; /* of PfPath; a jump, such as through a portal, starts a new one */
    PfPath *numbered; /* where things happened, in order */
} PfTrace;

PfTrace *pf_trace_new(PfStage *stage, const PfReplay *replay);
void pf_trace_free(PfTrace *trace);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PfTrace, pf_trace_free)
