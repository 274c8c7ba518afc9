#include "player/pad-menus.h"

/* GTK lets no program make a key event, but it does tell what each widget does with a key. */
static bool run_shortcut(GListModel *shortcuts, GtkWidget *widget, GtkShortcutTrigger *key)
{
    for (guint i = 0; i < g_list_model_get_n_items(shortcuts); i++) {
        g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(shortcuts, i);
        GtkShortcutTrigger *trigger = gtk_shortcut_get_trigger(shortcut);
        while (GTK_IS_ALTERNATIVE_TRIGGER(trigger))
            trigger = gtk_alternative_trigger_get_first(GTK_ALTERNATIVE_TRIGGER(trigger));
        if (gtk_shortcut_trigger_equal(trigger, key) &&
            gtk_shortcut_action_activate(gtk_shortcut_get_action(shortcut), 0, widget,
                                         gtk_shortcut_get_arguments(shortcut)))
            return true;
    }
    return false;
}

static bool offer_key(GtkWidget *widget, GtkShortcutTrigger *key)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_SHORTCUT_CONTROLLER(controller) &&
            run_shortcut(G_LIST_MODEL(controller), widget, key))
            return true;
    }
    return false;
}

void pf_pad_menus_take_push(GtkWindow *window, const PfPush *push)
{
    static const guint keys[PF_N_BUTTONS] = {
        [PF_BUTTON_UP] = GDK_KEY_Up,
        [PF_BUTTON_RIGHT] = GDK_KEY_Right,
        [PF_BUTTON_DOWN] = GDK_KEY_Down,
        [PF_BUTTON_LEFT] = GDK_KEY_Left,
        [PF_BUTTON_A] = GDK_KEY_Return,
        [PF_BUTTON_B] = GDK_KEY_Escape,
        [PF_BUTTON_SELECT] = GDK_KEY_F11,
        [PF_BUTTON_LEFT_SHOULDER] = GDK_KEY_Page_Up,
        [PF_BUTTON_RIGHT_SHOULDER] = GDK_KEY_Page_Down,
    };
    if (!push->is_down || keys[push->button] == 0)
        return;
    g_autoptr(GtkShortcutTrigger) key = gtk_keyval_trigger_new(keys[push->button], 0);
    GtkWidget *widget = gtk_window_get_focus(window);
    gtk_window_set_focus_visible(window, TRUE);

    /* A slider would keep Up and Down for itself, and a pad has no Tab to leave it with. */
    if (GTK_IS_RANGE(widget) && (push->button == PF_BUTTON_UP || push->button == PF_BUTTON_DOWN))
        widget = gtk_widget_get_parent(widget);
    for (widget = widget != NULL ? widget : GTK_WIDGET(window); widget != NULL;
         widget = gtk_widget_get_parent(widget)) {
        if (offer_key(widget, key))
            return;
    }
}
