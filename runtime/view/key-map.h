/* What a key means, whatever Shift, Caps Lock or the keyboard's layout make of it. */
#pragma once

#include "model/input.h"

#include <gtk/gtk.h>

/* The small Latin letter on the key of an event; otherwise 0. On a layout of another script it is
 * that of a Latin layout that is set up too, or else the one that a US keyboard has there. */
char pf_key_letter(GdkEvent *event);

/* Whether the event is an accelerator such as "<Control>z", by the same rules. */
bool pf_key_matches(GdkEvent *event, const char *accelerator);

/* PF_MOVE_NONE for any key but an arrow. */
PfMove pf_key_arrow(guint keyval);

/* One keyval for a key, whatever is held with it: its letter, or what it gives when pressed alone.
 */
guint pf_key_identity(GdkEvent *event);

static inline bool pf_key_is_enter(guint keyval)
{
    return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;
}

/* Whether a key is part of a shortcut or of the desktop, and so not a game's or a tool's. */
bool pf_key_is_reserved(GdkEvent *event);
