#include "ui/window.h"

#include "base/limits.h"
#include "core/follower.h"
#include "core/prover.h"
#include "format/bundled.h"
#include "ui/controls.h"
#include "ui/level-actions.h"
#include "ui/pack-actions.h"
#include "ui/run-offer.h"
#include "ui/welcome.h"
#include "ui/workspace.h"
#include "view/application.h"
#include "view/play-view.h"

#include <glib/gi18n.h>

typedef enum {
    PAGE_WELCOME,
    PAGE_WORKSPACE,
    PAGE_PLAYTEST
} Page;

struct _PfEditorWindow {
    AdwApplicationWindow parent_instance;
    AdwWindowTitle *title;
    GtkWidget *history_buttons, *save_button, *play_button;
    AdwButtonContent *play_content;
    GtkStack *pages;
    PfPlayView *play_view;
    AdwToastOverlay *toasts;

    PfDocument *document;
    PfProver *prover;
    PfRecovery *recovery;
    PfFollower *follower;

    Page page;
    /* These are made when they are first wanted, which keeps them off the way to the first frame.
     */
    GtkWidget *welcome, *workspace;
    GPtrArray *bundled_packs;
};

G_DEFINE_FINAL_TYPE(PfEditorWindow, pf_editor_window, ADW_TYPE_APPLICATION_WINDOW)

static void show_title(PfEditorWindow *self)
{
    const char *path = pf_document_path(self->document);
    const bool has_pack = self->page != PAGE_WELCOME;
    g_autofree char *file =
        path != NULL ? g_filename_display_basename(path) : g_strdup(_("Not saved yet"));
    g_autofree char *title = g_strconcat(pf_document_is_modified(self->document) ? "• " : "",
                                         has_pack ? pf_pack_title(pf_document_pack(self->document))
                                                  : g_get_application_name(),
                                         NULL);
    gtk_window_set_title(GTK_WINDOW(self), title);
    adw_window_title_set_title(self->title, title);
    adw_window_title_set_subtitle(self->title, has_pack ? file : "");
}

static PfReplay *find_proof(PfEditorWindow *self)
{
    PfJudgement *judgement =
        pf_prover_findings(self->prover, pf_document_level(self->document)).judgement;
    return judgement != NULL ? judgement->proof : NULL;
}

static void follow_prover(PfEditorWindow *self)
{
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "win.watch", find_proof(self) != NULL);
}

static void refresh(PfEditorWindow *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const bool has_pack = self->page != PAGE_WELCOME, edits = self->page == PAGE_WORKSPACE;
    const bool plays = self->page == PAGE_PLAYTEST;

    show_title(self);
    gtk_widget_set_visible(self->history_buttons, has_pack);
    gtk_widget_set_visible(self->save_button, has_pack);
    gtk_widget_set_visible(self->play_button, has_pack);
    adw_button_content_set_label(self->play_content, plays ? _("Edit") : _("Play"));
    adw_button_content_set_icon_name(self->play_content, plays ? "document-edit-symbolic"
                                                               : "media-playback-start-symbolic");
    pf_control_name(self->play_button, adw_button_content_get_label(self->play_content));

    gtk_widget_action_set_enabled(widget, "win.undo",
                                  edits && pf_document_can_undo(self->document));
    gtk_widget_action_set_enabled(widget, "win.redo",
                                  edits && pf_document_can_redo(self->document));
    gtk_widget_action_set_enabled(widget, "win.play", pf_document_level(self->document) != NULL);
    gtk_widget_action_set_enabled(widget, "win.stop", plays);
    pf_pack_actions_update(self, has_pack);
    pf_level_actions_update(self, edits);
}

static void show_page(PfEditorWindow *self, Page page, GtkWidget *child)
{
    self->page = page;
    pf_play_view_stop(self->play_view);
    if (gtk_widget_get_parent(child) == NULL)
        gtk_stack_add_child(self->pages, child);
    gtk_stack_set_visible_child(self->pages, child);
    refresh(self);
}

void pf_editor_window_show_welcome(PfEditorWindow *self)
{
    g_autoptr(PfPack) nothing = pf_pack_new();
    if (self->welcome == NULL)
        self->welcome = pf_welcome_new(pf_editor_window_bundled_packs(self));
    pf_document_reset(self->document, nothing, NULL);
    show_page(self, PAGE_WELCOME, self->welcome);
    gtk_widget_child_focus(self->welcome, GTK_DIR_TAB_FORWARD);
}

void pf_editor_window_show_workspace(PfEditorWindow *self)
{
    if (self->workspace == NULL)
        self->workspace = pf_workspace_new(self->prover);
    show_page(self, PAGE_WORKSPACE, self->workspace);
    pf_editor_window_settle(self);
}

void pf_editor_window_settle(PfEditorWindow *self)
{
    if (self->page == PAGE_WORKSPACE)
        pf_workspace_focus_canvas(PF_WORKSPACE(self->workspace));
}

void pf_editor_window_open(PfEditorWindow *self, const char *path)
{
    if (path == NULL || !pf_pack_actions_open(self, path))
        pf_editor_window_show_welcome(self);
}

bool pf_editor_window_has_pack(PfEditorWindow *self)
{
    return self->page != PAGE_WELCOME;
}

PfDocument *pf_editor_window_document(PfEditorWindow *self)
{
    return self->document;
}

PfRecovery *pf_editor_window_recovery(PfEditorWindow *self)
{
    return self->recovery;
}

void pf_editor_window_show_toast(PfEditorWindow *self, AdwToast *toast)
{
    adw_toast_overlay_add_toast(self->toasts, toast);
}

static void on_reloaded(PfEditorWindow *self)
{
    pf_editor_window_show_toast(self, adw_toast_new(_("Reloaded, since the file changed")));
}

const GPtrArray *pf_editor_window_bundled_packs(PfEditorWindow *self)
{
    if (self->bundled_packs == NULL)
        self->bundled_packs = pf_bundled_packs_load();
    return self->bundled_packs;
}

/* The workspace is only hidden meanwhile, so the way back finds it exactly as it was. */
static void toggle_playtest(PfEditorWindow *self)
{
    if (self->page == PAGE_PLAYTEST) {
        pf_editor_window_show_workspace(self);
        return;
    }
    pf_editor_window_settle(self);
    show_page(self, PAGE_PLAYTEST, GTK_WIDGET(self->play_view));
    pf_play_view_start(self->play_view, pf_document_level(self->document), NULL, false);
}

static void watch_proof(PfEditorWindow *self)
{
    pf_editor_window_settle(self);
    if (find_proof(self) == NULL) /* settling was an edit */
        return;
    show_page(self, PAGE_PLAYTEST, GTK_WIDGET(self->play_view));
    pf_play_view_watch(self->play_view, pf_document_level(self->document), find_proof(self));
}

static void on_try_ended(PfEditorWindow *self, const PfPlayNews *news)
{
    /* A reload during the playtest may have taken the level away. */
    if (news->inputs != NULL && news->result.ticks <= PF_MAX_REPLAY_TICKS &&
        pf_document_level(self->document) != NULL)
        pf_run_offer_make(self->toasts, self->document, news->inputs, news->result.ms);
}

static void undo(PfEditorWindow *self)
{
    pf_document_undo(self->document);
}

static void redo(PfEditorWindow *self)
{
    pf_document_redo(self->document);
}

static gboolean pf_editor_window_close_request(GtkWindow *window)
{
    pf_pack_actions_close(PF_EDITOR_WINDOW(window));
    return GDK_EVENT_STOP;
}

static void pf_editor_window_finalize(GObject *object)
{
    PfEditorWindow *self = PF_EDITOR_WINDOW(object);
    g_object_unref(self->follower);
    g_object_unref(self->recovery);
    g_object_unref(self->prover);
    g_object_unref(self->document);
    g_clear_pointer(&self->bundled_packs, g_ptr_array_unref);
    G_OBJECT_CLASS(pf_editor_window_parent_class)->finalize(object);
}

static void pf_editor_window_class_init(PfEditorWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pf_editor_window_finalize;
    GTK_WINDOW_CLASS(class)->close_request = pf_editor_window_close_request;

    g_type_ensure(PF_TYPE_PLAY_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/playfield/ui/window.ui");
    gtk_widget_class_bind_template_child(widget_class, PfEditorWindow, title);
    gtk_widget_class_bind_template_child(widget_class, PfEditorWindow, history_buttons);
    gtk_widget_class_bind_template_child(widget_class, PfEditorWindow, save_button);
    gtk_widget_class_bind_template_child(widget_class, PfEditorWindow, play_button);
    gtk_widget_class_bind_template_child(widget_class, PfEditorWindow, play_content);
    gtk_widget_class_bind_template_child(widget_class, PfEditorWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, PfEditorWindow, play_view);
    gtk_widget_class_bind_template_child(widget_class, PfEditorWindow, toasts);
    gtk_widget_class_bind_template_callback(widget_class, on_try_ended);

    pf_install_plain_action(widget_class, "win.undo", undo);
    pf_install_plain_action(widget_class, "win.redo", redo);
    pf_install_plain_action(widget_class, "win.play", toggle_playtest);
    pf_install_plain_action(widget_class, "win.watch", watch_proof);
    pf_install_plain_action(widget_class, "win.stop", pf_editor_window_show_workspace);
    pf_pack_actions_install(widget_class);
    pf_level_actions_install(widget_class);
}

static void pf_editor_window_init(PfEditorWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->document = pf_document_new();
    self->prover = pf_prover_new(self->document);
    self->recovery = pf_recovery_new(self->document);
    self->follower = pf_follower_new(self->document);
    g_signal_connect_object(self->follower, "reloaded", G_CALLBACK(on_reloaded), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->prover, "found", G_CALLBACK(follow_prover), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
}
