#include "view/dialogs.h"

#include <glib/gi18n.h>

static GtkWindow *window_of(GtkWidget *widget)
{
    return GTK_WINDOW(gtk_widget_get_root(widget));
}

typedef struct {
    GtkWidget *asker;
    PfChosenFunc chosen;
} Request;

static void on_response(GtkFileChooserNative *chooser, int response, Request *request)
{
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT
                                ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser))
                                : NULL;
    const char *path = file != NULL ? g_file_peek_path(file) : NULL;
    if (file != NULL && path == NULL) {
        g_autoptr(GError) error =
            g_error_new_literal(G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                                _("Choose a place on this computer, or mount it first."));
        pf_show_error(request->asker, _("That Place Cannot Be Reached"), error);
    }
    if (gtk_widget_get_root(request->asker) != NULL)
        request->chosen(request->asker, path);
    g_object_unref(request->asker);
    g_free(request);
    g_object_unref(chooser);
}

static void add_filters(GtkFileChooser *chooser, PfChooseWhat what)
{
    static const char *const names[] = {
        [PF_CHOOSE_PACK] = N_("Packs"),
        [PF_CHOOSE_PICTURE] = N_("Pictures"),
        [PF_CHOOSE_PACK_OR_PICTURE] = N_("Packs and Pictures"),
    };
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _(names[what]));
    if (what != PF_CHOOSE_PICTURE)
        gtk_file_filter_add_suffix(filter, "json");
    if (what != PF_CHOOSE_PACK)
        gtk_file_filter_add_pixbuf_formats(filter);
    gtk_file_chooser_add_filter(chooser, filter);

    g_autoptr(GtkFileFilter) anything = gtk_file_filter_new();
    gtk_file_filter_set_name(anything, _("All Files"));
    gtk_file_filter_add_pattern(anything, "*");
    gtk_file_chooser_add_filter(chooser, anything);
}

static void ask(GtkFileChooserNative *chooser, GtkWidget *asker, PfChosenFunc chosen)
{
    Request *request = g_new(Request, 1);
    *request = (Request){g_object_ref(asker), chosen};
    g_signal_connect(chooser, "response", G_CALLBACK(on_response), request);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void pf_choose_file_to_open(GtkWidget *asker, const char *title, PfChooseWhat what,
                            PfChosenFunc chosen)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        title, window_of(asker), GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    add_filters(GTK_FILE_CHOOSER(chooser), what);
    ask(chooser, asker, chosen);
}

void pf_choose_pack_to_save(GtkWidget *asker, const char *path, const char *name,
                            PfChosenFunc chosen)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        _("Save Pack"), window_of(asker), GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
    if (path != NULL) {
        g_autoptr(GFile) file = g_file_new_for_path(path);
        gtk_file_chooser_set_file(GTK_FILE_CHOOSER(chooser), file, NULL);
    } else {
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
    }
    ask(chooser, asker, chosen);
}

void pf_choose_any_file(GtkWidget *asker, const char *title, PfChosenFunc chosen)
{
    ask(gtk_file_chooser_native_new(title, window_of(asker), GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
                                    NULL),
        asker, chosen);
}

void pf_choose_file_to_save(GtkWidget *asker, const char *title, const char *name,
                            PfChosenFunc chosen)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        title, window_of(asker), GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
    ask(chooser, asker, chosen);
}

void pf_ask(GtkWidget *asker, const char *heading, const char *body, const PfResponse *responses,
            GCallback answered)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(window_of(asker), heading, body));
    for (const PfResponse *response = responses; response->id != NULL; response++) {
        adw_message_dialog_add_response(dialog, response->id, response->label);
        adw_message_dialog_set_response_appearance(dialog, response->id, response->appearance);
        adw_message_dialog_set_default_response(dialog, response->id);
    }
    adw_message_dialog_set_close_response(dialog, responses[0].id);
    if (answered != NULL)
        g_signal_connect_object(dialog, "response", answered, asker, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

void pf_show_error(GtkWidget *asker, const char *heading, const GError *error)
{
    const PfResponse responses[] = {{"close", _("_Close"), ADW_RESPONSE_DEFAULT}, {0}};
    pf_ask(asker, heading, error->message, responses, NULL);
}
