/* What a key means, whatever Shift, Caps Lock or the keyboard's layout make of it. */
#pragma once

#include "model/input.h"

#include <gtk/gtk.h>

/* The small Latin letter on a key, in this layout or another that is set up; otherwise 0. */
char pf_key_letter(GtkWidget *widget, guint keyval, guint keycode);

/* Arrows, W, A, S and D, and Space. `letter` is from pf_key_letter(). */
PfMove pf_key_move(guint keyval, char letter);

/* Whether a key is part of a shortcut or of the desktop, and so no business of a game's or tool's.
 */
bool pf_key_is_reserved(GtkEventControllerKey *controller, guint keyval, GdkModifierType modifiers);
