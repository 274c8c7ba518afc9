/* playfield-player: plays packs. */
#include "base/program.h"
#include "player/window.h"
#include "view/application.h"

#include <glib/gi18n.h>

static const PfShortcut general_keys[] = {
    {N_("Open a Pack"), "<Control>o", "win.open"},
    {N_("Back"), "Escape <Alt>Left", "win.back"},
    {N_("Next Level"), "Page_Down", "win.next"},
    {N_("Previous Level"), "Page_Up", "win.previous"},
    {N_("Full Screen"), "F11", "win.fullscreen"},
    {N_("Close the Window"), "<Control>w", "window.close"},
    {N_("Quit"), "<Control>q", "app.quit"},
    {0},
};

static const PfShortcutGroup shortcuts[] = {{N_("General"), general_keys, false}, {0}};

static PfPlayerWindow *present_window(GtkApplication *application)
{
    GtkWindow *window = g_object_new(PF_TYPE_PLAYER_WINDOW, "application", application, NULL);
    gtk_window_present(window);
    return PF_PLAYER_WINDOW(window);
}

static void on_activate(GtkApplication *application, char *const *level_id)
{
    pf_player_window_open(present_window(application), NULL, *level_id);
}

static void on_open(GtkApplication *application, GFile **files, int n_files,
                    const char *hint G_GNUC_UNUSED, char *const *level_id)
{
    for (int i = 0; i < n_files; i++) {
        g_autofree char *path = pf_application_path_of(files[i]);
        pf_player_window_open(present_window(application), path, *level_id);
    }
}

int main(int argc, char **argv)
{
    pf_program_init();

    /* Read as a file name, which is to say as bytes, so that an id survives any locale. */
    g_autofree char *level_id = NULL;
    const GOptionEntry options[] = {
        {"level", 'l', 0, G_OPTION_ARG_FILENAME, &level_id, N_("Go straight to this level"),
         N_("ID")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(AdwApplication) application =
        pf_application_new("app.playfield.Player", _("Playfield Player"), shortcuts);
    g_application_add_main_option_entries(G_APPLICATION(application), options);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), &level_id);
    g_signal_connect(application, "open", G_CALLBACK(on_open), &level_id);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
