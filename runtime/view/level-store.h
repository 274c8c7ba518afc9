/* A pack's levels as a list for GTK's list and grid views.
 *
 * An item stands for a place in the pack, not for a level. So an edit changes no item, and the
 * view keeps its selection, its scroll and its rows. */
#pragma once

#include "model/pack.h"

#include <gtk/gtk.h>

GListStore *pf_level_store_new(void);
void pf_level_store_show(GListStore *store, PfPack *pack);

/* A new factory that shows each level as a PfCard. */
GtkListItemFactory *pf_level_store_new_factory(void);
