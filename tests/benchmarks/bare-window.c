/* The least that a libadwaita program can show, to hold launch times against. */
#include <adwaita.h>

static void on_activate(GtkApplication *application)
{
    GtkWidget *window = adw_application_window_new(application);
    adw_application_window_set_content(ADW_APPLICATION_WINDOW(window), adw_header_bar_new());
    gtk_window_set_default_size(GTK_WINDOW(window), 1240, 800);
    gtk_window_present(GTK_WINDOW(window));
}

int main(int argc, char **argv)
{
    g_autoptr(AdwApplication) application = adw_application_new(NULL, G_APPLICATION_NON_UNIQUE);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
