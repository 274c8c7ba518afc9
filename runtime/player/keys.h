/* The player's keys outside a game. Those in a game are in view/bindings.h. */
#pragma once

#include "view/shortcuts.h"

extern const PfShortcutGroup pf_player_keys[];
