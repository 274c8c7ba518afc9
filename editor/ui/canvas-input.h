/* The two ways to move the hand over a canvas that has been attached. */
#pragma once

#include "ui/canvas.h"

/* Mouse, touchpad, touch and pen. They also pan and zoom. */
void pf_canvas_take_pointer(PfCanvas *canvas);

/* The arrows move a cursor, and Enter and Backspace are its two buttons. */
void pf_canvas_take_keys(PfCanvas *canvas);

static inline PfGrip pf_grip_from_modifiers(GdkModifierType modifiers)
{
    return ((modifiers & GDK_SHIFT_MASK) != 0 ? PF_GRIP_SHIFT : PF_GRIP_PLAIN) |
           ((modifiers & GDK_CONTROL_MASK) != 0 ? PF_GRIP_CONTROL : PF_GRIP_PLAIN);
}
