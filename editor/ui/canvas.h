/* Shows the chosen level, and turns the pointer into gestures, zoom and pan.
 *
 * Signals:
 *   moved   the cell under the pointer, or the zoom, is another */
#pragma once

#include "core/toolbox.h"
#include "ui/overlay.h"

#include <gtk/gtk.h>

#define PF_TYPE_CANVAS (pf_canvas_get_type())
G_DECLARE_FINAL_TYPE(PfCanvas, pf_canvas, PF, CANVAS, GtkWidget)

void pf_canvas_attach(PfCanvas *self, PfToolbox *toolbox, PfProver *prover);

/* Whether the pointer is over a cell of the level, and which. */
bool pf_canvas_find_pointer(PfCanvas *self, PfPoint *cell);

void pf_canvas_set_overlays(PfCanvas *self, PfOverlays overlays);
void pf_canvas_reveal(PfCanvas *self, const PfBox *cells);

double pf_canvas_scale(PfCanvas *self);
void pf_canvas_zoom_in(PfCanvas *self);
void pf_canvas_zoom_out(PfCanvas *self);
void pf_canvas_fit(PfCanvas *self);
