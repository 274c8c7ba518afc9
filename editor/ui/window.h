/* The editor's window: the welcome page, the workspace or the playtest, for one document. */
#pragma once

#include "core/recovery.h"

#include <adwaita.h>

#define PF_TYPE_EDITOR_WINDOW (pf_editor_window_get_type())
G_DECLARE_FINAL_TYPE(PfEditorWindow, pf_editor_window, PF, EDITOR_WINDOW, AdwApplicationWindow)

/* Opens a pack or a picture. With no path, or one that fails, it shows the welcome page. */
void pf_editor_window_open(PfEditorWindow *self, const char *path);

/* The rest is for the window's own actions, which have files of their own. */

/* False on the welcome page. */
bool pf_editor_window_has_pack(PfEditorWindow *self);
PfDocument *pf_editor_window_document(PfEditorWindow *self);
PfRecovery *pf_editor_window_recovery(PfEditorWindow *self);
const GPtrArray *pf_editor_window_bundled_packs(PfEditorWindow *self);

/* Drops the document's pack. */
void pf_editor_window_show_welcome(PfEditorWindow *self);
void pf_editor_window_show_workspace(PfEditorWindow *self);

/* Takes the toast. */
void pf_editor_window_show_toast(PfEditorWindow *self, AdwToast *toast);

/* Commits a field that is half typed. */
void pf_editor_window_settle(PfEditorWindow *self);
