/* The player's own choices, kept between runs in the user's configuration folder. */
#pragma once

#include "model/kind.h"

typedef enum {
    PF_PREFERENCE_VOLUME, /* in percent */
    PF_PREFERENCE_MUTED,
    PF_PREFERENCE_GHOST,
    PF_N_PREFERENCES,
} PfPreference;

int pf_preferences_get(PfPreference which);
void pf_preferences_set(PfPreference which, int value);

/* A bit for each of the game's switches that is on. `is_calm` is for a desktop without animations.
 */
unsigned pf_preferences_get_switches(const PfKind *kind, bool is_calm);
void pf_preferences_set_switch(const PfKind *kind, size_t index, bool is_on);

/* Whether the game's controls have been shown and used. */
bool pf_preferences_knows_game(const PfKind *kind);
void pf_preferences_learn_game(const PfKind *kind);

/* The names of the keys of a binding, or NULL if it has its usual ones. */
GStrv pf_preferences_get_keys(const char *binding);
void pf_preferences_set_keys(const char *binding, const char *const *names);
void pf_preferences_forget_keys(void);
