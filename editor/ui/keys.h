/* The editor's keys. Its menus, buttons and list of shortcuts are made from the same tables. */
#pragma once

#include "core/toolbox.h"
#include "view/shortcuts.h"

extern const PfShortcutGroup pf_editor_keys[];

extern const PfShortcut pf_selection_keys[];
extern const PfShortcut pf_line_keys[];

/* The entry for a detailed action, which has one. */
const PfShortcut *pf_keys_find(const char *action);

/* Lists them, and the keys of the toolbox's tools. */
void pf_keys_present(GtkWindow *parent, PfToolbox *toolbox);
