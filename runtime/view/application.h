/* What the editor and the player have in common as applications. */
#pragma once

#include "view/shortcuts.h"

/* Each launch is a process of its own, so that one cannot take another's unsaved work down with it.
 * It handles "open", and has the actions app.about and app.quit. */
AdwApplication *pf_application_new(const char *id, const char *name, const PfShortcutGroup *keys);

/* The path of a file from the command line. One that has none gives a name fit for an error. */
char *pf_application_path_of(GFile *file);

/* Installs an action whose handler takes the widget alone, as a swapped signal's handler may. */
#define pf_install_plain_action(widget_class, name, handler)                                       \
    gtk_widget_class_install_action((widget_class), (name), NULL,                                  \
                                    (GtkWidgetActionActivateFunc)G_CALLBACK(handler))
