/* playfield-editor: paints, playtests and saves packs. */
#include "base/program.h"
#include "ui/rescue.h"
#include "ui/window.h"
#include "view/application.h"

#include <glib/gi18n.h>

static const PfShortcut shortcuts[] = {
    {"pack.new", {"<Control>n"}},
    {"pack.open", {"<Control>o"}},
    {"pack.save", {"<Control>s"}},
    {"pack.save-as", {"<Control><Shift>s"}},
    {"win.undo", {"<Control>z"}},
    {"win.redo", {"<Control><Shift>z", "<Control>y"}},
    {"win.play", {"F5"}},
    {"win.watch", {"F6"}},
    {"level.generate", {"<Control>g"}},
    {"win.stop", {"Escape"}},
    {"level.duplicate", {"<Control>d"}},
    {"level.move-up", {"<Alt>Up"}},
    {"level.move-down", {"<Alt>Down"}},
    {"level.previous", {"<Control>Page_Up"}},
    {"level.next", {"<Control>Page_Down"}},
    {"window.close", {"<Control>w"}},
    {0},
};

static void open_window(GtkApplication *application, const char *path)
{
    PfEditorWindow *window = g_object_new(PF_TYPE_EDITOR_WINDOW, "application", application, NULL);
    gtk_window_present(GTK_WINDOW(window));
    pf_editor_window_open(window, path);
    pf_rescue_offer(window);
}

static void on_activate(GtkApplication *application)
{
    open_window(application, NULL);
}

static void on_open(GtkApplication *application, GFile **files, int n_files)
{
    for (int i = 0; i < n_files; i++) {
        g_autofree char *path = pf_application_path_of(files[i]);
        open_window(application, path);
    }
}

int main(int argc, char **argv)
{
    pf_program_init();

    g_autoptr(AdwApplication) application =
        pf_application_new("app.playfield.Editor", _("Playfield Editor"), shortcuts);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
