/* A player's last result on each level, in the user's data folder.
 *
 * A record is filed under the level's fingerprint. So it follows a pack that is moved or renamed,
 * and does not count for a level that has been changed. */
#pragma once

#include "model/rules.h"

/* False if there is no record that can be read. */
bool pf_result_load_last(const char *fingerprint, PfRun *last);
bool pf_result_save_last(const char *fingerprint, const PfRun *last, GError **error);
