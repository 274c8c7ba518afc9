/* The page where the player sets the sound, the ghost and the keys. Each change is stored at once.
 */
#pragma once

#include <adwaita.h>

#define PF_TYPE_SETTINGS (pf_settings_get_type())
G_DECLARE_FINAL_TYPE(PfSettings, pf_settings, PF, SETTINGS, AdwBin)

/* Shows the preferences as they are now, and takes the focus. */
void pf_settings_enter(PfSettings *self);

/* Stops waiting for a key to bind. Returns whether it was. */
bool pf_settings_stop_listening(PfSettings *self);
