/* What the prover says of the chosen level: its verdict, its times, its estimate and its problems.
 *
 * Signals:
 *   located (const PfBox *cells)   a problem was picked
 *   toggled                        the overlays to show are others */
#pragma once

#include "ui/overlay.h"

#include <gtk/gtk.h>

#define PF_TYPE_REPORT (pf_report_get_type())
G_DECLARE_FINAL_TYPE(PfReport, pf_report, PF, REPORT, GtkBox)

void pf_report_attach(PfReport *self, PfProver *prover);
PfOverlays pf_report_overlays(PfReport *self);
