#include "ui/canvas.h"

#include "core/gesture.h"
#include "core/viewport.h"
#include "ui/outline.h"
#include "view/texture.h"

#include <math.h>

#define ZOOM_STEP G_SQRT2

enum {
    WHEEL_STEP_PX = 48
};

struct _PfCanvas {
    GtkWidget parent_instance;
    PfToolbox *toolbox;
    PfViewport viewport;
    size_t index;        /* of the level that the viewport was set up for */
    PfLevel *level;      /* that is shown; NULL if the pack has none */
    GdkTexture *texture; /* of that level in this view, so that a moving pointer redraws little */
    PfProver *prover;
    PfOverlays overlays;
    PfFindings drawn; /* only to compare with */

    bool has_pointer;
    double pointer_x, pointer_y;
    PfGesture *gesture; /* NULL unless a tool is being dragged */
    bool is_space_down, is_panning;
    double drag_x, drag_y; /* where the drag was last seen */
    double pinch_scale;
};

G_DEFINE_FINAL_TYPE(PfCanvas, pf_canvas, GTK_TYPE_WIDGET)

static guint moved_signal;

static void redraw_level(PfCanvas *self)
{
    g_clear_object(&self->texture);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, moved_signal, 0);
}

static void update_viewport(PfCanvas *self)
{
    if (self->level != NULL)
        pf_viewport_update(&self->viewport, pf_level_kind(self->level)->look->layout(self->level),
                           gtk_widget_get_width(GTK_WIDGET(self)),
                           gtk_widget_get_height(GTK_WIDGET(self)));
}

static void follow_document(PfCanvas *self)
{
    PfDocument *document = pf_toolbox_document(self->toolbox);
    if (pf_document_shown_level(document) == self->level)
        return;
    if (pf_document_index(document) != self->index)
        self->viewport.is_zoomed = false;
    self->index = pf_document_index(document);
    pf_level_assign(&self->level, pf_document_shown_level(document));
    update_viewport(self);
    redraw_level(self);
}

static void follow_prover(PfCanvas *self)
{
    const PfFindings findings = pf_prover_findings(self->prover, self->level);
    if (findings.judgement != self->drawn.judgement || findings.estimate != self->drawn.estimate)
        redraw_level(self);
}

void pf_canvas_attach(PfCanvas *self, PfToolbox *toolbox, PfProver *prover)
{
    PfDocument *document = pf_toolbox_document(toolbox);
    self->toolbox = g_object_ref(toolbox);
    self->prover = g_object_ref(prover);
    g_signal_connect_object(prover, "found", G_CALLBACK(follow_prover), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(follow_document), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "previewed", G_CALLBACK(follow_document), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(toolbox, "changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    follow_document(self);
}

bool pf_canvas_find_pointer(PfCanvas *self, PfPoint *cell)
{
    if (!self->has_pointer || self->level == NULL)
        return false;
    *cell = pf_viewport_cell_at(&self->viewport, self->pointer_x, self->pointer_y);
    return pf_box_contains(pf_level_bounds(self->level), *cell);
}

void pf_canvas_set_overlays(PfCanvas *self, PfOverlays overlays)
{
    self->overlays = overlays;
    redraw_level(self);
}

void pf_canvas_reveal(PfCanvas *self, const PfBox *cells)
{
    pf_viewport_reveal(&self->viewport, *cells);
    redraw_level(self);
}

double pf_canvas_scale(PfCanvas *self)
{
    return self->viewport.camera.scale;
}

/* About the pointer, or the middle if the pointer is elsewhere. */
static void zoom(PfCanvas *self, double factor)
{
    if (self->level == NULL)
        return;
    pf_viewport_zoom(&self->viewport, factor,
                     self->has_pointer ? self->pointer_x : self->viewport.width / 2,
                     self->has_pointer ? self->pointer_y : self->viewport.height / 2);
    redraw_level(self);
}

static void pan(PfCanvas *self, double right, double down)
{
    pf_viewport_pan(&self->viewport, right, down);
    redraw_level(self);
}

void pf_canvas_zoom_in(PfCanvas *self)
{
    zoom(self, ZOOM_STEP);
}

void pf_canvas_zoom_out(PfCanvas *self)
{
    zoom(self, 1 / ZOOM_STEP);
}

void pf_canvas_fit(PfCanvas *self)
{
    self->viewport.is_zoomed = false;
    update_viewport(self);
    redraw_level(self);
}

static void on_pointer_moved(PfCanvas *self, double x, double y)
{
    if (self->has_pointer && x == self->pointer_x && y == self->pointer_y)
        return;
    self->has_pointer = true;
    self->pointer_x = x;
    self->pointer_y = y;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, moved_signal, 0);
}

static void on_pointer_left(PfCanvas *self)
{
    self->has_pointer = false;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, moved_signal, 0);
}

static void cancel_drag(PfCanvas *self)
{
    g_clear_pointer(&self->gesture, pf_gesture_cancel);
    self->is_panning = false;
}

static void on_drag_begun(PfCanvas *self, double x, double y, GtkGestureSingle *drag)
{
    const guint button = gtk_gesture_single_get_current_button(drag);
    gtk_widget_grab_focus(GTK_WIDGET(self)); /* which first commits a half-typed field */
    cancel_drag(self);
    self->drag_x = x;
    self->drag_y = y;
    self->is_panning = button == GDK_BUTTON_MIDDLE || self->is_space_down;
    if (!self->is_panning && self->level != NULL && button <= GDK_BUTTON_SECONDARY)
        self->gesture = pf_gesture_begin(self->toolbox, pf_viewport_cell_at(&self->viewport, x, y),
                                         button == GDK_BUTTON_SECONDARY);
}

static void drag_to(PfCanvas *self, double x, double y)
{
    if (self->is_panning)
        pan(self, x - self->drag_x, y - self->drag_y);
    else if (self->gesture != NULL)
        pf_gesture_move(self->gesture, pf_viewport_cell_at(&self->viewport, x, y));
    self->drag_x = x;
    self->drag_y = y;
}

/* GTK merges the pointer's moves within a frame, which would cut a quick stroke's corners. */
static void replay_merged_moves(PfCanvas *self, GdkEvent *event, double x, double y)
{
    double surface_x = 0, surface_y = 0;
    if (event == NULL || gdk_event_get_event_type(event) != GDK_MOTION_NOTIFY ||
        !gdk_event_get_position(event, &surface_x, &surface_y))
        return;
    guint n_moves = 0;
    g_autofree GdkTimeCoord *moves = gdk_event_get_history(event, &n_moves);
    for (guint i = 0; i < n_moves; i++) {
        if ((moves[i].flags & GDK_AXIS_FLAG_X) != 0 && (moves[i].flags & GDK_AXIS_FLAG_Y) != 0)
            drag_to(self, moves[i].axes[GDK_AXIS_X] + x - surface_x,
                    moves[i].axes[GDK_AXIS_Y] + y - surface_y);
    }
}

static void on_dragged(PfCanvas *self, double right, double down, GtkGestureDrag *drag)
{
    double x = 0, y = 0;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    replay_merged_moves(self, gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(drag)),
                        x + right, y + down);
    drag_to(self, x + right, y + down);
}

static void on_drag_ended(PfCanvas *self, double right, double down, GtkGestureDrag *drag)
{
    on_dragged(self, right, down, drag);
    g_clear_pointer(&self->gesture, pf_gesture_finish);
    self->is_panning = false;
}

static gboolean on_scrolled(PfCanvas *self, double right, double down,
                            GtkEventControllerScroll *scroll)
{
    const GdkModifierType modifiers =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll));
    const double px =
        gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL ? WHEEL_STEP_PX : 1;
    if ((modifiers & GDK_CONTROL_MASK) != 0)
        zoom(self, pow(ZOOM_STEP, -down * px / WHEEL_STEP_PX / 2));
    else if ((modifiers & GDK_SHIFT_MASK) != 0)
        pan(self, -down * px, -right * px);
    else
        pan(self, -right * px, -down * px);
    return GDK_EVENT_STOP;
}

static void on_pinch_begun(PfCanvas *self)
{
    cancel_drag(self);
    self->pinch_scale = 1;
}

static void on_pinched(PfCanvas *self, double scale)
{
    zoom(self, scale / self->pinch_scale);
    self->pinch_scale = scale;
}

static void set_space_down(PfCanvas *self, bool is_down)
{
    self->is_space_down = is_down;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), is_down ? "grab" : "crosshair");
}

static gboolean on_key_pressed(PfCanvas *self, guint keyval)
{
    if (keyval == GDK_KEY_space)
        set_space_down(self, true);
    else if (keyval == GDK_KEY_Escape)
        cancel_drag(self);
    return keyval == GDK_KEY_space || keyval == GDK_KEY_Escape;
}

static void on_key_released(PfCanvas *self, guint keyval)
{
    if (keyval == GDK_KEY_space)
        set_space_down(self, false);
}

static void on_focus_left(PfCanvas *self)
{
    set_space_down(self, false);
}

static void draw_level(cairo_t *cr, PfRect area G_GNUC_UNUSED, void *widget)
{
    PfCanvas *self = widget;
    const double density = gtk_widget_get_scale_factor(widget);
    self->drawn = pf_prover_findings(self->prover, self->level);
    cairo_scale(cr, density, density);
    pf_viewport_draw(&self->viewport, self->level, cr);
    pf_overlay_draw(cr, &self->viewport, &self->drawn, self->overlays);
}

static void pf_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    PfCanvas *self = PF_CANVAS(widget);
    if (self->level == NULL)
        return;

    pf_outline_level(snapshot, &self->viewport);
    pf_texture_append(widget, snapshot, &self->texture, draw_level);

    PfPoint cell;
    if (self->gesture == NULL && !self->is_panning && pf_canvas_find_pointer(self, &cell))
        pf_outline_cells(snapshot, &self->viewport, pf_toolbox_footprint(self->toolbox, cell));
}

static void pf_canvas_size_allocate(GtkWidget *widget, int width, int height,
                                    int baseline G_GNUC_UNUSED)
{
    PfCanvas *self = PF_CANVAS(widget);
    if (width != self->viewport.width || height != self->viewport.height) {
        update_viewport(self);
        redraw_level(self);
    }
}

static void pf_canvas_dispose(GObject *object)
{
    PfCanvas *self = PF_CANVAS(object);
    cancel_drag(self);
    g_clear_object(&self->texture);
    pf_level_assign(&self->level, NULL);
    G_OBJECT_CLASS(pf_canvas_parent_class)->dispose(object);
    g_clear_object(&self->toolbox);
    g_clear_object(&self->prover);
}

static void pf_canvas_class_init(PfCanvasClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pf_canvas_dispose;
    widget_class->snapshot = pf_canvas_snapshot;
    widget_class->size_allocate = pf_canvas_size_allocate;
    moved_signal = g_signal_new("moved", PF_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);

    gtk_widget_class_set_css_name(widget_class, "canvas");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/playfield/ui/canvas.ui");
    gtk_widget_class_bind_template_callback(widget_class, on_pointer_moved);
    gtk_widget_class_bind_template_callback(widget_class, on_pointer_left);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_begun);
    gtk_widget_class_bind_template_callback(widget_class, on_dragged);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_ended);
    gtk_widget_class_bind_template_callback(widget_class, on_scrolled);
    gtk_widget_class_bind_template_callback(widget_class, on_pinch_begun);
    gtk_widget_class_bind_template_callback(widget_class, on_pinched);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_key_released);
    gtk_widget_class_bind_template_callback(widget_class, on_focus_left);
}

static void pf_canvas_init(PfCanvas *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    set_space_down(self, false);
}
