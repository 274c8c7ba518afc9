#include "view/application.h"

#include "config.h"

#include <glib/gi18n.h>

#define ICON_NAME "playfield"

static void show_about(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                       void *application)
{
    adw_show_about_window(gtk_application_get_active_window(application), "application-name",
                          g_get_application_name(), "application-icon", ICON_NAME, "version",
                          PF_VERSION, "comments", _("Paint levels, play them, and pass them on."),
                          NULL);
}

/* Closing a window gives it the chance to ask about unsaved work. */
static void quit(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                 void *application)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));
    for (const GList *link = windows; link != NULL; link = link->next)
        gtk_window_close(link->data);
}

static void on_startup(GtkApplication *application, const PfShortcutGroup *keys)
{
    gtk_window_set_default_icon_name(ICON_NAME);
    pf_shortcuts_bind(application, keys);
}

AdwApplication *pf_application_new(const char *id, const char *name, const PfShortcutGroup *keys)
{
    static const GActionEntry actions[] = {
        {.name = "about", .activate = show_about},
        {.name = "quit", .activate = quit},
    };
    g_set_application_name(name);
    AdwApplication *application =
        adw_application_new(id, G_APPLICATION_NON_UNIQUE | G_APPLICATION_HANDLES_OPEN);
    g_application_set_resource_base_path(G_APPLICATION(application), "/app/playfield");
    g_application_set_option_context_parameter_string(G_APPLICATION(application), _("[PACK]"));
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                    application);
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), (void *)keys);
    return application;
}

char *pf_application_path_of(GFile *file)
{
    return g_file_peek_path(file) != NULL ? g_file_get_path(file) : g_file_get_parse_name(file);
}
