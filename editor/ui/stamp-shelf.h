/* The stamps of the chosen level's game, as pictures to pick from. Hidden while there are none. */
#pragma once

#include "core/desk.h"

#include <gtk/gtk.h>

#define PF_TYPE_STAMP_SHELF (pf_stamp_shelf_get_type())
G_DECLARE_FINAL_TYPE(PfStampShelf, pf_stamp_shelf, PF, STAMP_SHELF, GtkBox)

void pf_stamp_shelf_attach(PfStampShelf *self, PfDesk *desk);
