/* Packs as cards, each with the player's progress, which is worked out on a worker. */
#pragma once

#include "model/pack.h"

#include <adwaita.h>

#define PF_TYPE_SHELF (pf_shelf_get_type())
G_DECLARE_FINAL_TYPE(PfShelf, pf_shelf, PF, SHELF, AdwBin)

/* Each card activates `action` with its pack's index. */
void pf_shelf_show_packs(PfShelf *self, const GPtrArray *packs, const char *action);

/* Each card activates `action` with its pack's path, as a byte string. */
void pf_shelf_show_files(PfShelf *self, const GPtrArray *paths, const char *action);
