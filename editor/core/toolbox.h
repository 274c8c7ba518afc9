/* The tools that the chosen level's game offers, and what the designer has picked among them.
 * It follows a document, and remembers the picks for each game.
 *
 * Signals:
 *   restocked   the game is another, and so are the tools and the palette
 *   changed     a pick is another; it also follows "restocked" */
#pragma once

#include "core/document.h"
#include "model/kind.h"

#define PF_TYPE_TOOLBOX (pf_toolbox_get_type())
G_DECLARE_FINAL_TYPE(PfToolbox, pf_toolbox, PF, TOOLBOX, GObject)

typedef struct {
    const PfTool *tool;
    size_t group; /* whose objects it places */
    const char *label, *icon;
    char key; /* or 0 */
} PfToolSlot;

PfToolbox *pf_toolbox_new(PfDocument *document);
PfDocument *pf_toolbox_document(PfToolbox *self);

/* That of the last level that was chosen; the first game before there is any. */
const PfKind *pf_toolbox_kind(PfToolbox *self);

size_t pf_toolbox_count(PfToolbox *self);
const PfToolSlot *pf_toolbox_slot(PfToolbox *self, size_t index);

size_t pf_toolbox_picked(PfToolbox *self);
const PfTool *pf_toolbox_tool(PfToolbox *self);
void pf_toolbox_pick(PfToolbox *self, size_t index);

/* Returns whether a tool has that key. */
bool pf_toolbox_pick_by_key(PfToolbox *self, char key);

/* Also picks the brush, if the tool in hand has no use for the palette. */
void pf_toolbox_pick_cell(PfToolbox *self, size_t layer, PfCell cell);

/* Each tool keeps a size of its own, within its range. */
void pf_toolbox_set_size(PfToolbox *self, int32_t size);

/* A stroke with all the picks, and no points yet. */
PfStroke pf_toolbox_stroke(PfToolbox *self);

/* The cells of the chosen level that a click at `cell` would work on. */
PfBox pf_toolbox_footprint(PfToolbox *self, PfPoint cell);
