#include "view/key-map.h"

static char latin_letter(guint keyval)
{
    const guint small = gdk_keyval_to_lower(keyval);
    return (char)(small >= GDK_KEY_a && small <= GDK_KEY_z ? small : 0);
}

char pf_key_letter(GtkWidget *widget, guint keyval, guint keycode)
{
    char letter = latin_letter(keyval);
    g_autofree guint *keyvals = NULL;
    int n_keyvals = 0;
    if (letter == '\0')
        gdk_display_map_keycode(gtk_widget_get_display(widget), keycode, NULL, &keyvals,
                                &n_keyvals);
    for (int i = 0; i < n_keyvals && letter == '\0'; i++)
        letter = latin_letter(keyvals[i]);
    return letter;
}

PfMove pf_key_move(guint keyval, char letter)
{
    static const struct {
        guint arrow, keypad;
        char letter;
    } keys[PF_N_DIRECTIONS] = {
        [PF_UP] = {GDK_KEY_Up, GDK_KEY_KP_Up, 'w'},
        [PF_RIGHT] = {GDK_KEY_Right, GDK_KEY_KP_Right, 'd'},
        [PF_DOWN] = {GDK_KEY_Down, GDK_KEY_KP_Down, 's'},
        [PF_LEFT] = {GDK_KEY_Left, GDK_KEY_KP_Left, 'a'},
    };
    for (PfDirection way = 0; way < PF_N_DIRECTIONS; way++) {
        if (keyval == keys[way].arrow || keyval == keys[way].keypad || letter == keys[way].letter)
            return pf_direction_move(way);
    }
    return keyval == GDK_KEY_space ? PF_MOVE_FIRE : PF_MOVE_NONE;
}

bool pf_key_is_reserved(GtkEventControllerKey *controller, guint keyval, GdkModifierType modifiers)
{
    GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(controller));
    return (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0 ||
           gdk_key_event_is_modifier(event) || (keyval >= GDK_KEY_F1 && keyval <= GDK_KEY_F35) ||
           keyval == GDK_KEY_Escape || keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab;
}
