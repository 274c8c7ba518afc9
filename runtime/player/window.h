/* The player's window: packs, then a pack's levels, then play. */
#pragma once

#include <adwaita.h>

#define PF_TYPE_PLAYER_WINDOW (pf_player_window_get_type())
G_DECLARE_FINAL_TYPE(PfPlayerWindow, pf_player_window, PF, PLAYER_WINDOW, AdwApplicationWindow)

/* With no path, the bundled packs are offered or searched. `level_id` may be NULL. */
void pf_player_window_open(PfPlayerWindow *self, const char *path, const char *level_id);
