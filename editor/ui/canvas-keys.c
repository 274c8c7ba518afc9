#include "ui/canvas-input.h"
#include "view/key-map.h"

#include <math.h>

enum {
    SHORTEST_STEP_PX = 6, /* on the screen; zooming in makes the steps finer */
    LONG_STRIDE = 8,      /* in steps */
};

typedef struct {
    PfCanvas *canvas;
    PfHand *hand;
    guint pressing_key; /* whose release ends the drag, or 0 */
} Keys;

/* A cursor that was away comes back where it left, or as near to there as is in view. */
static PfPoint find_cursor(const Keys *keys, const PfViewport *view, PfLevel *level)
{
    const PfBox seen = pf_box_spanning(pf_viewport_cell_at(view, 0, 0),
                                       pf_viewport_cell_at(view, view->width, view->height));
    PfPoint cell;
    pf_hand_find(keys->hand, &cell);
    return pf_box_clamp(pf_level_bounds(level), pf_box_clamp(seen, cell));
}

static void move_cursor(const Keys *keys, PfDirection way, int32_t n_steps)
{
    PfLevel *level = pf_document_level(pf_canvas_desk(keys->canvas)->document);
    PfViewport view = pf_canvas_view(keys->canvas);
    const PfRect one = pf_viewport_rect_of(&view, (PfBox){0, 0, 1, 1});
    const int32_t step = (int32_t)ceil(SHORTEST_STEP_PX / MAX(one.width, one.height));
    const PfPoint cell =
        pf_box_clamp(pf_level_bounds(level),
                     pf_point_step(find_cursor(keys, &view, level), way, step * n_steps));

    pf_viewport_follow(&view, pf_box_square(cell, 1));
    pf_canvas_set_view(keys->canvas, &view);
    pf_hand_point(keys->hand, cell);
}

/* A key that is held repeats, and must not press again. */
static void press(Keys *keys, guint key, PfGrip grip)
{
    if (keys->pressing_key != 0 || pf_hand_is_down(keys->hand))
        return;
    move_cursor(keys, PF_UP, 0);
    keys->pressing_key = key;
    pf_hand_press(keys->hand, grip);
}

static gboolean on_key_pressed(Keys *keys, guint keyval, guint keycode G_GNUC_UNUSED,
                               GdkModifierType modifiers)
{
    const PfMove move = pf_key_arrow(keyval);
    const PfGrip grip = pf_grip_from_modifiers(modifiers);
    if ((modifiers & GDK_ALT_MASK) != 0 ||
        pf_document_level(pf_canvas_desk(keys->canvas)->document) == NULL)
        return GDK_EVENT_PROPAGATE;

    if (move != PF_MOVE_NONE) {
        if ((grip & PF_GRIP_SHIFT) != 0)
            press(keys, GDK_KEY_Shift_L, PF_GRIP_PLAIN);
        move_cursor(keys, pf_move_direction(move), (grip & PF_GRIP_CONTROL) != 0 ? LONG_STRIDE : 1);
    } else if (pf_key_is_enter(keyval)) {
        press(keys, GDK_KEY_Return, grip);
    } else if (keyval == GDK_KEY_BackSpace) {
        press(keys, keyval, grip | PF_GRIP_ERASING);
    } else if (keyval == GDK_KEY_Escape && pf_hand_is_down(keys->hand)) {
        pf_hand_cancel(keys->hand);
    } else {
        return GDK_EVENT_PROPAGATE;
    }
    return GDK_EVENT_STOP;
}

static void let_go(Keys *keys)
{
    if (keys->pressing_key == 0)
        return;
    keys->pressing_key = 0;
    pf_hand_release(keys->hand);
}

static void on_key_released(Keys *keys, guint keyval)
{
    if (keyval == GDK_KEY_Shift_R)
        keyval = GDK_KEY_Shift_L;
    if ((pf_key_is_enter(keyval) ? GDK_KEY_Return : keyval) == keys->pressing_key)
        let_go(keys);
}

void pf_canvas_take_keys(PfCanvas *canvas)
{
    Keys *keys = g_new(Keys, 1);
    *keys = (Keys){.canvas = canvas, .hand = pf_canvas_desk(canvas)->hand};
    g_object_set_data_full(G_OBJECT(canvas), "playfield-keys", keys, g_free);

    GtkEventController *controller = gtk_event_controller_key_new();
    g_signal_connect_swapped(controller, "key-pressed", G_CALLBACK(on_key_pressed), keys);
    g_signal_connect_swapped(controller, "key-released", G_CALLBACK(on_key_released), keys);
    gtk_widget_add_controller(GTK_WIDGET(canvas), controller);

    /* A key's release is lost with the focus. */
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(let_go), keys);
    gtk_widget_add_controller(GTK_WIDGET(canvas), focus);
}
