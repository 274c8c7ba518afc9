/* The choices about a grid that is not yet any game's: the game and, for a map, the layer and what
 * each of its tiles becomes. It emits "changed". */
#pragma once

#include "format/import/import.h"

#include <gtk/gtk.h>

#define PF_TYPE_SHEET_CONTROLS (pf_sheet_controls_get_type())
G_DECLARE_FINAL_TYPE(PfSheetControls, pf_sheet_controls, PF, SHEET_CONTROLS, GtkBox)

/* Call it once. `tallies` has one from pf_sheet_tally() for each of the source's layers. */
void pf_sheet_controls_set_source(PfSheetControls *self, PfSource *source, GPtrArray *tallies);

/* The caller owns the legend. */
PfImportChoices pf_sheet_controls_choices(PfSheetControls *self);
