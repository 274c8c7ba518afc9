/* The packs that were played lately, in the desktop's list of recent files. */
#pragma once

#include <adwaita.h>

void pf_recent_add(const char *path);

/* Replaces the rows of `list`, and returns how many there are. Each activates `action` with its
 * pack's path, as a byte string. */
size_t pf_recent_fill(GtkListBox *list, const char *action);
