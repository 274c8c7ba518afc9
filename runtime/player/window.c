#include "player/window.h"

#include "base/error.h"
#include "format/bundled.h"
#include "format/level-json.h"
#include "format/pack-json.h"
#include "format/record-json.h"
#include "view/application.h"
#include "view/card.h"
#include "view/dialogs.h"
#include "view/level-store.h"
#include "view/play-view.h"
#include "view/recent.h"

#include <glib/gi18n.h>

typedef enum {
    PAGE_PACKS,
    PAGE_LEVELS,
    PAGE_PLAY
} Page;

struct _PfPlayerWindow {
    AdwApplicationWindow parent_instance;
    AdwWindowTitle *title;
    GtkWidget *play_buttons;
    GtkStack *pages;
    GtkFlowBox *shelf;
    GtkWidget *recent_section;
    GtkListBox *recent_list;
    GtkGridView *level_grid;
    PfPlayView *play_view;

    GPtrArray *bundled; /* loaded when first wanted */
    GListStore *levels;
    Page page;
    PfPack *pack;
    size_t index;
    char *fingerprint; /* of the level being played */
};

G_DEFINE_FINAL_TYPE(PfPlayerWindow, pf_player_window, ADW_TYPE_APPLICATION_WINDOW)

static bool has_next(const PfPlayerWindow *self)
{
    return self->index + 1 < pf_pack_count(self->pack);
}

static void show_page(PfPlayerWindow *self, Page page, const char *title, const char *subtitle)
{
    static const char *const names[] = {
        [PAGE_PACKS] = "packs", [PAGE_LEVELS] = "levels", [PAGE_PLAY] = "play"};
    GtkWidget *widget = GTK_WIDGET(self);
    const bool plays = page == PAGE_PLAY;

    self->page = page;
    if (!plays)
        pf_play_view_stop(self->play_view);
    gtk_stack_set_visible_child_name(self->pages, names[page]);
    gtk_window_set_title(GTK_WINDOW(self), title);
    adw_window_title_set_title(self->title, title);
    adw_window_title_set_subtitle(self->title, subtitle);
    gtk_widget_set_visible(self->play_buttons, plays);
    gtk_widget_action_set_enabled(widget, "win.back", page != PAGE_PACKS);
    gtk_widget_action_set_enabled(widget, "win.previous", plays && self->index > 0);
    gtk_widget_action_set_enabled(widget, "win.next", plays && has_next(self));
}

static const GPtrArray *bundled_packs(PfPlayerWindow *self)
{
    if (self->bundled == NULL) {
        self->bundled = pf_bundled_packs_load();
        pf_card_add_packs(self->shelf, self->bundled, "win.open-bundled");
    }
    return self->bundled;
}

static void show_packs(PfPlayerWindow *self)
{
    bundled_packs(self);
    gtk_widget_set_visible(self->recent_section,
                           pf_recent_fill(self->recent_list, "win.open-path") > 0);
    show_page(self, PAGE_PACKS, g_get_application_name(), "");
    gtk_widget_grab_focus(
        gtk_flow_box_child_get_child(gtk_flow_box_get_child_at_index(self->shelf, 0)));
}

static void show_levels(PfPlayerWindow *self)
{
    pf_level_store_show(self->levels, self->pack);
    show_page(self, PAGE_LEVELS, pf_pack_title(self->pack),
              pf_pack_text(self->pack, PF_PACK_AUTHOR));
    gtk_widget_child_focus(GTK_WIDGET(self->level_grid), GTK_DIR_TAB_FORWARD);
}

static void play_level(PfPlayerWindow *self, size_t index)
{
    PfLevel *level = pf_pack_level(self->pack, index);
    self->index = index;
    g_free(self->fingerprint);
    self->fingerprint = pf_level_fingerprint(level);

    g_autofree char *subtitle = g_strdup_printf(_("%s · %zu of %zu"), pf_pack_title(self->pack),
                                                index + 1, pf_pack_count(self->pack));
    PfPlay *play = pf_play_new(level);
    play->has_next = has_next(self);
    pf_result_load_last(self->fingerprint, &play->last);
    show_page(self, PAGE_PLAY, pf_level_title(level), subtitle);
    pf_play_view_start(self->play_view, play);
}

static bool open_pack(PfPlayerWindow *self, PfPack *pack, const char *level_id, GError **error)
{
    size_t index = 0;
    if (pf_pack_count(pack) == 0)
        return pf_fail(error, PF_ERROR_INVALID, _("The pack has no levels."));
    if (level_id != NULL && !pf_pack_find(pack, level_id, &index)) {
        g_autofree char *shown = g_utf8_make_valid(level_id, -1);
        return pf_fail(error, PF_ERROR_INVALID, _("No level has the id “%s”."), shown);
    }
    pf_pack_assign(&self->pack, pack);
    if (level_id != NULL)
        play_level(self, index);
    else
        show_levels(self);
    return true;
}

/* The bundled pack that has that level, or else the last. */
static PfPack *find_bundled(PfPlayerWindow *self, const char *level_id)
{
    const GPtrArray *packs = bundled_packs(self);
    guint i = 0;
    while (i + 1 < packs->len && !pf_pack_find(packs->pdata[i], level_id, NULL))
        i++;
    return pf_pack_ref(packs->pdata[i]);
}

void pf_player_window_open(PfPlayerWindow *self, const char *path, const char *level_id)
{
    if (path == NULL && level_id == NULL) {
        show_packs(self);
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(PfPack) pack =
        path != NULL ? pf_pack_load(path, &error) : find_bundled(self, level_id);
    if (pack == NULL || !open_pack(self, pack, level_id, &error)) {
        show_packs(self);
        pf_show_error(GTK_WIDGET(self), _("The Pack Cannot Be Played"), error);
    } else if (path != NULL) {
        pf_recent_add(path);
    }
}

static void on_pack_chosen(GtkWidget *widget, const char *path)
{
    if (path != NULL)
        pf_player_window_open(PF_PLAYER_WINDOW(widget), path, NULL);
}

static void choose_pack(PfPlayerWindow *self)
{
    pf_choose_file_to_open(GTK_WIDGET(self), _("Open Pack"), PF_CHOOSE_PACK, on_pack_chosen);
}

static void open_path(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *path)
{
    g_autofree char *copy = g_variant_dup_bytestring(path, NULL); /* its row may be replaced */
    on_pack_chosen(widget, copy);
}

static void open_bundled(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *index)
{
    PfPlayerWindow *self = PF_PLAYER_WINDOW(widget);
    open_pack(self, bundled_packs(self)->pdata[g_variant_get_uint32(index)], NULL, NULL);
}

static void go_back(PfPlayerWindow *self)
{
    if (self->page == PAGE_PLAY)
        show_levels(self);
    else
        show_packs(self);
}

static void play_next(PfPlayerWindow *self)
{
    play_level(self, self->index + 1);
}

static void play_previous(PfPlayerWindow *self)
{
    play_level(self, self->index - 1);
}

static void on_level_activated(PfPlayerWindow *self, guint position)
{
    play_level(self, position);
}

static void on_try_ended(PfPlayerWindow *self, const PfPlayNews *news)
{
    g_autoptr(GError) error = NULL;
    if (!pf_result_save_last(self->fingerprint, &news->result, &error))
        g_message("%s", error->message);
}

static void pf_player_window_finalize(GObject *object)
{
    PfPlayerWindow *self = PF_PLAYER_WINDOW(object);
    g_clear_pointer(&self->bundled, g_ptr_array_unref);
    pf_pack_assign(&self->pack, NULL);
    g_free(self->fingerprint);
    G_OBJECT_CLASS(pf_player_window_parent_class)->finalize(object);
}

static void pf_player_window_class_init(PfPlayerWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pf_player_window_finalize;

    g_type_ensure(PF_TYPE_PLAY_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/playfield/player/window.ui");
    gtk_widget_class_bind_template_child(widget_class, PfPlayerWindow, title);
    gtk_widget_class_bind_template_child(widget_class, PfPlayerWindow, play_buttons);
    gtk_widget_class_bind_template_child(widget_class, PfPlayerWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, PfPlayerWindow, shelf);
    gtk_widget_class_bind_template_child(widget_class, PfPlayerWindow, recent_section);
    gtk_widget_class_bind_template_child(widget_class, PfPlayerWindow, recent_list);
    gtk_widget_class_bind_template_child(widget_class, PfPlayerWindow, level_grid);
    gtk_widget_class_bind_template_child(widget_class, PfPlayerWindow, play_view);
    gtk_widget_class_bind_template_callback(widget_class, on_level_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_try_ended);
    gtk_widget_class_bind_template_callback(widget_class, play_next);
    gtk_widget_class_bind_template_callback(widget_class, pf_play_view_toggle_pause);
    gtk_widget_class_bind_template_callback(widget_class, pf_play_view_restart);

    pf_install_plain_action(widget_class, "win.open", choose_pack);
    pf_install_plain_action(widget_class, "win.back", go_back);
    pf_install_plain_action(widget_class, "win.next", play_next);
    pf_install_plain_action(widget_class, "win.previous", play_previous);
    gtk_widget_class_install_action(widget_class, "win.open-path", "ay", open_path);
    gtk_widget_class_install_action(widget_class, "win.open-bundled", "u", open_bundled);
    gtk_widget_class_install_property_action(widget_class, "win.fullscreen", "fullscreened");
}

static void pf_player_window_init(PfPlayerWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));

    self->levels = pf_level_store_new();
    g_autoptr(GtkNoSelection) model = gtk_no_selection_new(G_LIST_MODEL(self->levels));
    g_autoptr(GtkListItemFactory) factory = pf_level_store_new_factory();
    gtk_grid_view_set_model(self->level_grid, GTK_SELECTION_MODEL(model));
    gtk_grid_view_set_factory(self->level_grid, factory);
}
