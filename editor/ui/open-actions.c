#include "ui/open-actions.h"

#include "core/levels.h"
#include "format/import/picture.h"
#include "format/pack-json.h"
#include "view/application.h"
#include "view/dialogs.h"
#include "view/recent.h"

#include <glib/gi18n.h>

static bool is_pack(const char *path)
{
    return g_str_has_suffix(path, ".json") || !pf_picture_recognize(path);
}

static void open_pack(PfEditorWindow *window, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PfPack) pack = pf_pack_load(path, &error);
    if (pack == NULL) {
        pf_show_error(GTK_WIDGET(window), _("The File Cannot Be Opened"), error);
        return;
    }
    pf_document_reset(pf_editor_window_document(window), pack, path);
    pf_editor_window_show_workspace(window);
    pf_recent_add(path);
}

static void import(PfEditorWindow *window, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PfDraft) draft = pf_picture_import(path, &error);
    g_autoptr(PfPackDraft) pack = pf_pack_new();
    if (draft == NULL) {
        pf_show_error(GTK_WIDGET(window), _("The File Cannot Be Opened"), error);
        return;
    }
    pf_pack_insert(pack, 0, draft);
    pf_editor_window_add_levels(window, pack);
}

void pf_open_file(PfEditorWindow *window, const char *path)
{
    if (is_pack(path)) {
        open_pack(window, path);
        return;
    }
    if (pf_editor_window_has_pack(window))
        pf_editor_window_show_welcome(window);
    import(window, path);
}

/* This never drops work: a pack gets a window of its own, and other files add levels. */
static void take_in(PfEditorWindow *window, const char *path)
{
    if (!is_pack(path))
        import(window, path);
    else if (pf_editor_window_has_pack(window))
        pf_editor_window_present(gtk_window_get_application(GTK_WINDOW(window)), path);
    else
        open_pack(window, path);
}

static void open_recent(GtkWidget *window, const char *action G_GNUC_UNUSED, GVariant *target)
{
    g_autofree char *path = g_variant_dup_bytestring(target, NULL); /* its row may be replaced */
    take_in(PF_EDITOR_WINDOW(window), path);
}

static gboolean on_dropped(PfEditorWindow *window, const GValue *value)
{
    g_autoptr(GSList) files = gdk_file_list_get_files(g_value_get_boxed(value));
    for (const GSList *link = files; link != NULL; link = link->next) {
        g_autofree char *path = pf_application_path_of(link->data);
        take_in(window, path);
    }
    return TRUE;
}

static void list_recent(GtkMenuButton *button, void *data G_GNUC_UNUSED)
{
    g_autoptr(GMenu) menu = pf_recent_menu_new("pack.open-recent");
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

void pf_open_actions_install(GtkWidgetClass *window_class)
{
    gtk_widget_class_install_action(window_class, "pack.open-recent", "ay", open_recent);
}

void pf_open_actions_attach(PfEditorWindow *window, GtkMenuButton *recent_button)
{
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_dropped), window);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
    gtk_menu_button_set_create_popup_func(recent_button, list_recent, NULL, NULL);
}
