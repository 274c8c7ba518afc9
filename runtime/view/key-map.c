#include "view/key-map.h"

#include <string.h>

static const guint arrows[PF_N_DIRECTIONS][2] = {
    [PF_UP] = {GDK_KEY_Up, GDK_KEY_KP_Up},
    [PF_RIGHT] = {GDK_KEY_Right, GDK_KEY_KP_Right},
    [PF_DOWN] = {GDK_KEY_Down, GDK_KEY_KP_Down},
    [PF_LEFT] = {GDK_KEY_Left, GDK_KEY_KP_Left},
};

static char latin_letter(guint keyval)
{
    const guint small = gdk_keyval_to_lower(keyval);
    return (char)(small >= GDK_KEY_a && small <= GDK_KEY_z ? small : 0);
}

/* What a US keyboard has on the key, if here it types another script; otherwise 0. */
static char stand_in(GdkEvent *event)
{
    static const struct {
        guint first_keycode; /* the same under X and Wayland */
        const char *keys;
    } rows[] = {
        {10, "1234567890-="}, {24, "qwertyuiop[]"}, {38, "asdfghjkl;'"}, {52, "zxcvbnm,./"}};

    const gunichar typed = gdk_keyval_to_unicode(gdk_key_event_get_keyval(event));
    if (typed < 0x80 || g_unichar_get_script(typed) == G_UNICODE_SCRIPT_LATIN)
        return '\0';
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        const guint column = gdk_key_event_get_keycode(event) - rows[i].first_keycode;
        if (column < strlen(rows[i].keys))
            return rows[i].keys[column];
    }
    return '\0';
}

char pf_key_letter(GdkEvent *event)
{
    char letter = latin_letter(gdk_key_event_get_keyval(event));
    g_autofree guint *keyvals = NULL;
    int n_keyvals = 0;
    if (letter == '\0' && stand_in(event) != '\0')
        gdk_display_map_keycode(gdk_event_get_display(event), gdk_key_event_get_keycode(event),
                                NULL, &keyvals, &n_keyvals);
    for (int i = 0; i < n_keyvals && letter == '\0'; i++)
        letter = latin_letter(keyvals[i]);
    if (letter == '\0')
        letter = latin_letter((guchar)stand_in(event));
    return letter;
}

bool pf_key_matches(GdkEvent *event, const char *accelerator)
{
    guint wanted = 0;
    GdkModifierType wanted_modifiers = 0;
    gtk_accelerator_parse(accelerator, &wanted, &wanted_modifiers);
    const GdkModifierType modifiers =
        gdk_event_get_modifier_state(event) & gtk_accelerator_get_default_mod_mask();
    if (latin_letter(wanted) != '\0')
        return modifiers == wanted_modifiers && pf_key_letter(event) == latin_letter(wanted);

    /* A sign or a digit takes Shift on some layouts and not on others. */
    const GdkModifierType ignored =
        g_unichar_isgraph(gdk_keyval_to_unicode(wanted)) ? GDK_SHIFT_MASK : 0;
    if (gdk_key_event_get_keyval(event) == wanted)
        return (modifiers & ~ignored) == wanted_modifiers;
    return modifiers == wanted_modifiers && wanted == (guchar)stand_in(event);
}

PfMove pf_key_arrow(guint keyval)
{
    for (PfDirection way = 0; way < PF_N_DIRECTIONS; way++) {
        if (keyval == arrows[way][0] || keyval == arrows[way][1])
            return pf_direction_move(way);
    }
    return PF_MOVE_NONE;
}

guint pf_key_identity(GdkEvent *event)
{
    guint keyval = gdk_key_event_get_keyval(event);
    if (pf_key_letter(event) != '\0')
        return (guchar)pf_key_letter(event);
    if (stand_in(event) != '\0')
        return (guchar)stand_in(event);
    if (pf_key_arrow(keyval) != PF_MOVE_NONE)
        return arrows[pf_move_direction(pf_key_arrow(keyval))][0];
    gdk_display_translate_key(gdk_event_get_display(event), gdk_key_event_get_keycode(event), 0,
                              (int)gdk_key_event_get_layout(event), &keyval, NULL, NULL, NULL);
    return keyval;
}

bool pf_key_is_reserved(GdkEvent *event)
{
    const guint keyval = gdk_key_event_get_keyval(event);
    return (gdk_event_get_modifier_state(event) &
            (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0 ||
           gdk_key_event_is_modifier(event) || (keyval >= GDK_KEY_F1 && keyval <= GDK_KEY_F35) ||
           keyval == GDK_KEY_Escape || keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab;
}
