/* What the prover has found, drawn over a level. */
#pragma once

#include "core/prover.h"
#include "core/viewport.h"

typedef enum {
    PF_OVERLAY_PROOF = 1 << 0,
    PF_OVERLAY_FAILURES = 1 << 1,
} PfOverlays;

/* Problems are always drawn. `cr` is in the canvas's own px. */
void pf_overlay_draw(cairo_t *cr, const PfViewport *viewport, const PfFindings *findings,
                     PfOverlays shown);
