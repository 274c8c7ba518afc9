/* Where a pack is edited: its levels, the tools, the canvas, the palette and the inspector.
 * It has the actions workspace.zoom-in, zoom-out, fit and rename. */
#pragma once

#include "core/prover.h"

#include <gtk/gtk.h>

#define PF_TYPE_WORKSPACE (pf_workspace_get_type())
G_DECLARE_FINAL_TYPE(PfWorkspace, pf_workspace, PF, WORKSPACE, GtkBox)

GtkWidget *pf_workspace_new(PfProver *prover);

/* Gives the canvas the keys, which also commits a field that is half typed. */
void pf_workspace_focus_canvas(PfWorkspace *self);
