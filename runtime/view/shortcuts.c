#include "view/shortcuts.h"

#include "view/key-map.h"

#include <glib/gi18n.h>
#include <string.h>

static GStrv split_keys(const char *keys)
{
    return g_strsplit(keys != NULL ? keys : "", " ", -1);
}

static bool is_pressed(const PfShortcut *shortcut, GtkEventController *controller)
{
    g_auto(GStrv) keys = split_keys(shortcut->keys);
    for (char **key = keys; *key != NULL; key++) {
        if (pf_key_matches(gtk_event_controller_get_current_event(controller), *key))
            return true;
    }
    return false;
}

static bool activate(GtkWidget *window, const char *detailed_action)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(detailed_action, &name, &target, NULL);
    return gtk_widget_activate_action_variant(window, name, target);
}

/* It hears the keys that nothing else has taken: those that yield, and those that GTK does not know
 * on a layout without Latin letters. */
static gboolean on_key_pressed(GtkEventController *controller, guint keyval G_GNUC_UNUSED,
                               guint keycode G_GNUC_UNUSED, GdkModifierType modifiers G_GNUC_UNUSED,
                               const PfShortcutGroup *groups)
{
    for (const PfShortcutGroup *group = groups; group->title != NULL; group++) {
        for (const PfShortcut *shortcut = group->shortcuts; shortcut->title != NULL; shortcut++) {
            if (shortcut->action != NULL && is_pressed(shortcut, controller) &&
                activate(gtk_event_controller_get_widget(controller), shortcut->action) &&
                group->yields)
                return GDK_EVENT_STOP;
        }
    }
    return GDK_EVENT_PROPAGATE;
}

static void on_window_added(GtkApplication *application G_GNUC_UNUSED, GtkWidget *window,
                            const PfShortcutGroup *groups)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key_pressed), (void *)groups);
    gtk_widget_add_controller(window, keys);
}

void pf_shortcuts_bind(GtkApplication *application, const PfShortcutGroup *groups)
{
    g_signal_connect(application, "window-added", G_CALLBACK(on_window_added), (void *)groups);
    for (const PfShortcutGroup *group = groups; group->title != NULL; group++) {
        for (const PfShortcut *shortcut = group->shortcuts; shortcut->title != NULL; shortcut++) {
            g_auto(GStrv) keys = split_keys(shortcut->keys);
            if (shortcut->action != NULL && !group->yields)
                gtk_application_set_accels_for_action(application, shortcut->action,
                                                      (const char *const *)keys);
        }
    }
}

/* The other keys are the same on a keypad, or another program's habit. */
static char *first_key(const char *keys)
{
    return g_strndup(keys, strcspn(keys, " "));
}

GtkWidget *pf_shortcut_row_new(const char *title, const char *keys)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);
    GtkWidget *label = gtk_shortcut_label_new(keys);
    gtk_widget_set_valign(label, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), label);
    return row;
}

static AdwPreferencesGroup *list_group(const PfShortcutGroup *group)
{
    AdwPreferencesGroup *list =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _(group->title), NULL);
    for (const PfShortcut *shortcut = group->shortcuts; shortcut->title != NULL; shortcut++) {
        if (shortcut->keys == NULL)
            continue;
        g_autofree char *keys =
            shortcut->action != NULL ? first_key(shortcut->keys) : g_strdup(shortcut->keys);
        adw_preferences_group_add(list, pf_shortcut_row_new(_(shortcut->title), keys));
    }
    return list;
}

GtkWindow *pf_shortcuts_window_new(GtkWindow *parent, const PfShortcutGroup *groups,
                                   AdwPreferencesPage **page)
{
    AdwPreferencesPage *all = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
    for (const PfShortcutGroup *group = groups; group->title != NULL; group++)
        adw_preferences_page_add(all, list_group(group));
    if (page != NULL)
        *page = all;

    AdwPreferencesWindow *window =
        g_object_new(ADW_TYPE_PREFERENCES_WINDOW, "title", _("Keyboard Shortcuts"), "transient-for",
                     parent, "destroy-with-parent", TRUE, "default-height", 560, NULL);
    adw_preferences_window_add(window, all);
    return GTK_WINDOW(window);
}

void pf_shortcuts_add_to_menu(GMenu *menu, const PfShortcut *shortcuts)
{
    g_autoptr(GMenu) section = g_menu_new();
    for (const PfShortcut *shortcut = shortcuts; shortcut->title != NULL; shortcut++) {
        g_autoptr(GMenuItem) item = g_menu_item_new(_(shortcut->title), shortcut->action);
        g_autofree char *key = shortcut->keys != NULL ? first_key(shortcut->keys) : NULL;
        if (key != NULL)
            g_menu_item_set_attribute(item, "accel", "s", key);
        g_menu_append_item(section, item);
    }
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
}

char *pf_shortcut_tooltip(const char *title, const char *keys)
{
    guint keyval = 0;
    GdkModifierType modifiers = 0;
    g_autofree char *key = keys != NULL ? first_key(keys) : NULL;
    if (key == NULL || !gtk_accelerator_parse(key, &keyval, &modifiers))
        return g_strdup(title);
    g_autofree char *label = gtk_accelerator_get_label(keyval, modifiers);
    return g_strdup_printf("%s (%s)", title, label);
}
