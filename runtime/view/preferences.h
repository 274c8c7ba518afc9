/* The player's own choices, kept between runs in the user's configuration folder. */
#pragma once

#include "model/kind.h"

/* A bit for each of the game's switches that is on. */
unsigned pf_preferences_get_switches(const PfKind *kind);
void pf_preferences_set_switch(const PfKind *kind, size_t index, bool is_on);
