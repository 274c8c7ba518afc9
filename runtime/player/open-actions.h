/* Opening packs in the player's window: win.open, win.open-path and win.open-bundled. */
#pragma once

#include "player/window.h"

void pf_open_actions_install(GtkWidgetClass *window_class);

/* Opens a pack, at a level unless `level_id` is NULL. With no path it looks for the level in the
 * bundled packs, and with neither it shows them. */
void pf_open_actions_open_pack(PfPlayerWindow *window, const char *path, const char *level_id);

/* A pack or a replay, by its name. */
void pf_open_actions_open_file(GtkWidget *window, const char *path);
