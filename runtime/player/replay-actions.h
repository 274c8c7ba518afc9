/* The window's actions that watch, save and open replays. */
#pragma once

#include "player/window.h"

void pf_replay_actions_install(GtkWidgetClass *window_class);
void pf_replay_actions_update(PfPlayerWindow *window);

/* Its level is looked for in the open pack, and then in the bundled ones. */
void pf_replay_actions_open(PfPlayerWindow *window, const char *path);

static inline bool pf_is_replay_file(const char *path)
{
    return g_str_has_suffix(path, ".replay.json");
}
