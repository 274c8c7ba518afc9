/* Outlines on the canvas. They are GTK's own nodes, so moving one does not redraw the level. */
#pragma once

#include "core/viewport.h"

#include <gtk/gtk.h>

void pf_outline_level(GtkSnapshot *snapshot, const PfViewport *viewport);
void pf_outline_cells(GtkSnapshot *snapshot, const PfViewport *viewport, PfBox cells);
