#include "ui/pack-actions.h"

#include "base/error.h"
#include "core/levels.h"
#include "format/file.h"
#include "format/pack-json.h"
#include "games/games.h"
#include "ui/open-actions.h"
#include "view/application.h"
#include "view/chore.h"
#include "view/dialogs.h"
#include "view/recent.h"

#include <glib/gi18n.h>

/* What the window goes on to once its work is saved or given up. */
typedef enum {
    THEN_STAY,
    THEN_WELCOME,
    THEN_CHOOSE_FILE,
    THEN_CLOSE,
} Sequel;

/* The dialogs are modal, so a window waits on one sequel at most. */
static const char sequel_key[] = "playfield-sequel";

static void begin_with(PfEditorWindow *window, PfDraft *draft)
{
    pf_levels_begin_with(pf_editor_window_document(window), draft);
    pf_level_unref(draft);
    pf_editor_window_show_workspace(window);
}

static void on_file_chosen(GtkWidget *window, const char *path)
{
    if (path != NULL)
        pf_open_file(PF_EDITOR_WINDOW(window), path);
}

static void set_sequel(PfEditorWindow *window, Sequel sequel)
{
    g_object_set_data(G_OBJECT(window), sequel_key, GUINT_TO_POINTER(sequel));
}

static Sequel take_sequel(PfEditorWindow *window)
{
    return GPOINTER_TO_UINT(g_object_steal_data(G_OBJECT(window), sequel_key));
}

static gboolean destroy_window(void *window)
{
    /* The work has been saved or given up, so no copy of it is to be kept. */
    g_autoptr(PfPack) nothing = pf_pack_new();
    pf_document_reset(pf_editor_window_document(window), nothing, NULL);
    gtk_window_destroy(window);
    return G_SOURCE_REMOVE;
}

static void go_on(PfEditorWindow *window, Sequel sequel)
{
    switch (sequel) {
    case THEN_STAY:
        break;
    case THEN_WELCOME:
        pf_editor_window_show_welcome(window);
        break;
    case THEN_CHOOSE_FILE:
        pf_choose_file_to_open(GTK_WIDGET(window), _("Open Pack or Picture"),
                               PF_CHOOSE_PACK_OR_PICTURE, on_file_chosen);
        break;
    case THEN_CLOSE:
        /* Not at once: the dialog that led here still refers to its parent. */
        g_idle_add_full(G_PRIORITY_HIGH, destroy_window, g_object_ref(window), g_object_unref);
        break;
    }
}

typedef struct {
    PfPack *pack;
    char *path;
    char *stamp; /* of the file that the user meant to write over, or NULL */
    Sequel sequel;
    GString *text;
    GError *error;
} Saving;

static void encode(void *job)
{
    Saving *saving = job;
    saving->text = pf_pack_encode(saving->pack, saving->path, &saving->error);
}

static bool write_text(PfDocument *document, Saving *saving)
{
    g_autofree char *stamp = pf_file_stamp(saving->path);
    if (pf_document_pack(document) != saving->pack || g_strcmp0(stamp, saving->stamp) != 0)
        return pf_fail(&saving->error, PF_ERROR_INVALID,
                       _("Another program changed the file meanwhile."));
    return pf_document_save(document, saving->text, saving->path, &saving->error);
}

static void finish_saving(GtkWidget *window, void *job)
{
    Saving *saving = job;
    if (saving->text != NULL &&
        write_text(pf_editor_window_document(PF_EDITOR_WINDOW(window)), saving)) {
        pf_recent_add(saving->path);
        go_on(PF_EDITOR_WINDOW(window), saving->sequel);
    } else {
        pf_show_error(window, _("The Pack Was Not Saved"), saving->error);
    }
}

static void saving_free(void *job)
{
    Saving *saving = job;
    pf_pack_unref(saving->pack);
    g_free(saving->path);
    g_free(saving->stamp);
    if (saving->text != NULL)
        g_string_free(saving->text, TRUE);
    g_clear_error(&saving->error);
    g_free(saving);
}

/* Only the text is made on the worker, so that a save that is cancelled has written nothing. */
static void save_to(GtkWidget *window, const char *path)
{
    static const PfChorePlan plan = {N_("Saving…"), encode, finish_saving, saving_free};
    const Sequel sequel = take_sequel(PF_EDITOR_WINDOW(window));
    if (path == NULL)
        return;
    PfPack *pack = pf_document_pack(pf_editor_window_document(PF_EDITOR_WINDOW(window)));
    Saving *saving = g_new(Saving, 1);
    *saving = (Saving){pf_pack_ref(pack), g_strdup(path), pf_file_stamp(path), .sequel = sequel};
    pf_chore_run(window, &plan, saving->path, saving);
}

static void save_as(PfEditorWindow *window)
{
    PfDocument *document = pf_editor_window_document(window);
    pf_editor_window_settle(window);
    g_autofree char *name = pf_pack_file_name(pf_document_pack(document));
    pf_choose_pack_to_save(GTK_WIDGET(window), pf_document_path(document), name, save_to);
}

static void on_conflict_answered(PfEditorWindow *window, const char *response)
{
    PfDocument *document = pf_editor_window_document(window);
    g_autoptr(GError) error = NULL;
    if (g_str_equal(response, "overwrite")) {
        save_to(GTK_WIDGET(window), pf_document_path(document));
        return;
    }
    if (g_str_equal(response, "save-as")) {
        save_as(window);
        return;
    }
    set_sequel(window, THEN_STAY);
    if (g_str_equal(response, "reload") && !pf_document_reload(document, &error))
        pf_show_error(GTK_WIDGET(window), _("The File Cannot Be Opened"), error);
}

static void ask_about_conflict(PfEditorWindow *window)
{
    const PfResponse responses[] = {
        {"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
        {"overwrite", _("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE},
        {"reload", _("_Reload"), ADW_RESPONSE_DEFAULT},
        {"save-as", _("Save _As…"), ADW_RESPONSE_DEFAULT},
        {0},
    };
    pf_ask(GTK_WIDGET(window), _("The File Has Changed"),
           _("Another program has changed it since it was opened. If you reload it, undo brings "
             "your version back."),
           responses, G_CALLBACK(on_conflict_answered));
}

static void save(PfEditorWindow *window)
{
    PfDocument *document = pf_editor_window_document(window);
    pf_editor_window_settle(window);
    if (pf_document_path(document) == NULL)
        save_as(window);
    else if (pf_document_is_outdated(document))
        ask_about_conflict(window);
    else
        save_to(GTK_WIDGET(window), pf_document_path(document));
}

static void on_answered(PfEditorWindow *window, const char *response)
{
    if (g_str_equal(response, "save"))
        save(window);
    else if (g_str_equal(response, "discard"))
        go_on(window, take_sequel(window));
    else
        set_sequel(window, THEN_STAY);
}

static void ask_before(PfEditorWindow *window, Sequel sequel)
{
    PfDocument *document = pf_editor_window_document(window);
    if (g_object_get_data(G_OBJECT(window), sequel_key) != NULL)
        return;
    pf_editor_window_settle(window);
    set_sequel(window, sequel);
    if (!pf_document_is_modified(document)) {
        go_on(window, take_sequel(window));
        return;
    }

    const PfResponse responses[] = {
        {"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
        {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
        {"save", _("_Save"), ADW_RESPONSE_SUGGESTED},
        {0},
    };
    g_autofree char *body =
        /* Translators: %s is a pack's title. */
        g_strdup_printf(_("“%s” has changes that will be lost unless they are saved."),
                        pf_pack_title(pf_document_pack(document)));
    pf_ask(GTK_WIDGET(window), _("Save Changes?"), body, responses, G_CALLBACK(on_answered));
}

void pf_pack_actions_close(PfEditorWindow *window)
{
    ask_before(window, THEN_CLOSE);
}

static void choose_game(PfEditorWindow *window)
{
    ask_before(window, THEN_WELCOME);
}

static void choose_file(PfEditorWindow *window)
{
    ask_before(window, THEN_CHOOSE_FILE);
}

static void new_starter(GtkWidget *window, const char *action G_GNUC_UNUSED, GVariant *id)
{
    begin_with(PF_EDITOR_WINDOW(window),
               pf_kind_find(g_variant_get_string(id, NULL))->workshop->new_starter());
}

static void new_blank(GtkWidget *window, const char *action G_GNUC_UNUSED, GVariant *id)
{
    begin_with(PF_EDITOR_WINDOW(window),
               pf_kind_find(g_variant_get_string(id, NULL))->workshop->new_blank());
}

/* It has no path, so saving it asks for one and the bundled pack stays as it is. */
static void open_bundled(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *index)
{
    PfEditorWindow *window = PF_EDITOR_WINDOW(widget);
    PfPack *pack = pf_editor_window_bundled_packs(window)->pdata[g_variant_get_uint32(index)];
    pf_document_reset(pf_editor_window_document(window), pack, NULL);
    pf_editor_window_show_workspace(window);
}

void pf_pack_actions_install(GtkWidgetClass *window_class)
{
    pf_install_plain_action(window_class, "pack.new", choose_game);
    pf_install_plain_action(window_class, "pack.open", choose_file);
    pf_install_plain_action(window_class, "pack.save", save);
    pf_install_plain_action(window_class, "pack.save-as", save_as);
    gtk_widget_class_install_action(window_class, "pack.new-starter", "s", new_starter);
    gtk_widget_class_install_action(window_class, "pack.new-blank", "s", new_blank);
    gtk_widget_class_install_action(window_class, "pack.open-bundled", "u", open_bundled);
}

void pf_pack_actions_update(PfEditorWindow *window, bool has_pack)
{
    GtkWidget *widget = GTK_WIDGET(window);
    gtk_widget_action_set_enabled(widget, "pack.new", has_pack);
    gtk_widget_action_set_enabled(widget, "pack.save", has_pack);
    gtk_widget_action_set_enabled(widget, "pack.save-as", has_pack);
    /* These ask no question, so they are only for a window with nothing to lose. */
    gtk_widget_action_set_enabled(widget, "pack.new-starter", !has_pack);
    gtk_widget_action_set_enabled(widget, "pack.new-blank", !has_pack);
    gtk_widget_action_set_enabled(widget, "pack.open-bundled", !has_pack);
}
