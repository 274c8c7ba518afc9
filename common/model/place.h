/* Where things are in a level: its objects' places, and the frame round all of it. In cells. */
#pragma once

#include "model/level.h"

PfBox pf_object_box(PfLevel *level, size_t group, size_t index);

/* Puts an object's top-left corner at `corner`, or as near as keeps the object in the level.
 * As with pf_draft_record(), an index one past the last adds the object. */
PfRecord *pf_object_place(PfDraft *draft, size_t group, size_t index, PfPoint corner);

/* Crops or extends the level to `frame`. Objects stay on their cells, or come back inside. */
void pf_draft_reframe(PfDraft *draft, PfBox frame);

/* Paints a tile layer from text, a string for each row, from the top-left corner. */
void pf_draft_paint_rows(PfDraft *draft, size_t layer, const char *const *rows, size_t n_rows);
