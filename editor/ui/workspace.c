#include "ui/workspace.h"

#include "ui/canvas.h"
#include "ui/inspector.h"
#include "ui/level-list.h"
#include "ui/palette.h"
#include "ui/report.h"
#include "ui/tool-bar.h"
#include "ui/verdict.h"
#include "view/application.h"
#include "view/key-map.h"

#include <glib/gi18n.h>

struct _PfWorkspace {
    GtkBox parent_instance;
    PfLevelList *level_list;
    GtkStack *pages;
    PfToolBar *tool_bar;
    PfCanvas *canvas;
    PfReport *report;
    GtkLabel *verdict_label, *hint_label;
    GtkInscription *position_label, *zoom_label; /* their text never changes the layout */
    PfPalette *palette;
    PfInspector *inspector;

    PfToolbox *toolbox;
    PfProver *prover;
};

G_DEFINE_FINAL_TYPE(PfWorkspace, pf_workspace, GTK_TYPE_BOX)

static void follow_prover(PfWorkspace *self)
{
    PfLevel *level = pf_document_level(pf_prover_document(self->prover));
    gtk_stack_set_visible_child_name(self->pages, level != NULL ? "level" : "empty");
    pf_verdict_show(self->verdict_label, pf_prover_findings(self->prover, level).judgement);
}

static void on_overlays_toggled(PfWorkspace *self)
{
    pf_canvas_set_overlays(self->canvas, pf_report_overlays(self->report));
}

static void show_hint(PfWorkspace *self)
{
    gtk_label_set_text(self->hint_label, _(pf_toolbox_tool(self->toolbox)->hint));
}

static void on_canvas_moved(PfWorkspace *self)
{
    PfPoint cell;
    g_autofree char *position = pf_canvas_find_pointer(self->canvas, &cell)
                                    ? g_strdup_printf("%d, %d", cell.x, cell.y)
                                    : g_strdup("");
    const double percent = pf_canvas_scale(self->canvas) * 100;
    g_autofree char *zoom = g_strdup_printf(_("%.*f%%"), percent < 1 ? 2 : 0, percent);
    gtk_inscription_set_text(self->position_label, position);
    gtk_inscription_set_text(self->zoom_label, zoom);
}

/* It hears only the keys that no field has taken. */
static gboolean on_key_pressed(PfWorkspace *self, guint keyval, guint keycode,
                               GdkModifierType modifiers, GtkEventControllerKey *controller)
{
    if (pf_key_is_reserved(controller, keyval, modifiers))
        return GDK_EVENT_PROPAGATE;
    if (keyval == GDK_KEY_bracketleft || keyval == GDK_KEY_bracketright) {
        const int32_t change = keyval == GDK_KEY_bracketleft ? -1 : 1;
        pf_toolbox_set_size(self->toolbox, pf_toolbox_stroke(self->toolbox).size + change);
        return GDK_EVENT_STOP;
    }
    return pf_toolbox_pick_by_key(self->toolbox, pf_key_letter(GTK_WIDGET(self), keyval, keycode));
}

static void zoom_in(PfWorkspace *self)
{
    pf_canvas_zoom_in(self->canvas);
}

static void zoom_out(PfWorkspace *self)
{
    pf_canvas_zoom_out(self->canvas);
}

static void fit(PfWorkspace *self)
{
    pf_canvas_fit(self->canvas);
}

static void rename_level(PfWorkspace *self)
{
    pf_inspector_rename(self->inspector);
}

void pf_workspace_focus_canvas(PfWorkspace *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

GtkWidget *pf_workspace_new(PfProver *prover)
{
    PfDocument *document = pf_prover_document(prover);
    PfWorkspace *self = g_object_new(PF_TYPE_WORKSPACE, NULL);
    self->toolbox = pf_toolbox_new(document);
    self->prover = g_object_ref(prover);
    pf_level_list_attach(self->level_list, prover);
    pf_tool_bar_attach(self->tool_bar, self->toolbox);
    pf_canvas_attach(self->canvas, self->toolbox, prover);
    pf_report_attach(self->report, prover);
    pf_palette_attach(self->palette, self->toolbox);
    pf_inspector_attach(self->inspector, document);

    g_signal_connect_object(prover, "found", G_CALLBACK(follow_prover), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->toolbox, "changed", G_CALLBACK(show_hint), self,
                            G_CONNECT_SWAPPED);
    follow_prover(self);
    on_overlays_toggled(self);
    show_hint(self);
    return GTK_WIDGET(self);
}

static void pf_workspace_finalize(GObject *object)
{
    g_clear_object(&PF_WORKSPACE(object)->toolbox);
    g_clear_object(&PF_WORKSPACE(object)->prover);
    G_OBJECT_CLASS(pf_workspace_parent_class)->finalize(object);
}

static void bind_template(GtkWidgetClass *widget_class)
{
    g_type_ensure(PF_TYPE_CANVAS);
    g_type_ensure(PF_TYPE_INSPECTOR);
    g_type_ensure(PF_TYPE_LEVEL_LIST);
    g_type_ensure(PF_TYPE_PALETTE);
    g_type_ensure(PF_TYPE_REPORT);
    g_type_ensure(PF_TYPE_TOOL_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/playfield/ui/workspace.ui");
    gtk_widget_class_bind_template_child(widget_class, PfWorkspace, level_list);
    gtk_widget_class_bind_template_child(widget_class, PfWorkspace, pages);
    gtk_widget_class_bind_template_child(widget_class, PfWorkspace, tool_bar);
    gtk_widget_class_bind_template_child(widget_class, PfWorkspace, canvas);
    gtk_widget_class_bind_template_child(widget_class, PfWorkspace, report);
    gtk_widget_class_bind_template_child(widget_class, PfWorkspace, verdict_label);
    gtk_widget_class_bind_template_child(widget_class, PfWorkspace, hint_label);
    gtk_widget_class_bind_template_child(widget_class, PfWorkspace, position_label);
    gtk_widget_class_bind_template_child(widget_class, PfWorkspace, zoom_label);
    gtk_widget_class_bind_template_child(widget_class, PfWorkspace, palette);
    gtk_widget_class_bind_template_child(widget_class, PfWorkspace, inspector);
    gtk_widget_class_bind_template_callback(widget_class, on_canvas_moved);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_overlays_toggled);
    gtk_widget_class_bind_template_callback(widget_class, pf_canvas_reveal);
}

static void pf_workspace_class_init(PfWorkspaceClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pf_workspace_finalize;
    bind_template(widget_class);

    pf_install_plain_action(widget_class, "workspace.zoom-in", zoom_in);
    pf_install_plain_action(widget_class, "workspace.zoom-out", zoom_out);
    pf_install_plain_action(widget_class, "workspace.fit", fit);
    pf_install_plain_action(widget_class, "workspace.rename", rename_level);
}

static void pf_workspace_init(PfWorkspace *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
