#include "ui/tool-bar.h"

#include "ui/controls.h"

#include <glib/gi18n.h>

struct _PfToolBar {
    GtkBox parent_instance;
    PfToolbox *toolbox;
    GPtrArray *buttons;
    GtkSpinButton *size;
    bool is_updating;
};

G_DEFINE_FINAL_TYPE(PfToolBar, pf_tool_bar, GTK_TYPE_BOX)

static void on_tool_clicked(PfToolBar *self, GtkButton *button)
{
    guint index = 0;
    if (g_ptr_array_find(self->buttons, button, &index))
        pf_toolbox_pick(self->toolbox, index);
}

static void on_size_changed(PfToolBar *self)
{
    if (!self->is_updating)
        pf_toolbox_set_size(self->toolbox, gtk_spin_button_get_value_as_int(self->size));
}

static void show_picks(PfToolBar *self)
{
    const int32_t max_size = pf_toolbox_tool(self->toolbox)->max_size;
    self->is_updating = true;
    for (guint i = 0; i < self->buttons->len; i++)
        gtk_toggle_button_set_active(self->buttons->pdata[i],
                                     i == pf_toolbox_picked(self->toolbox));
    gtk_widget_set_sensitive(GTK_WIDGET(self->size), max_size > 1);
    gtk_spin_button_set_range(self->size, 1, MAX(max_size, 1));
    gtk_spin_button_set_value(self->size, pf_toolbox_stroke(self->toolbox).size);
    self->is_updating = false;
}

static void add_button(PfToolBar *self, const PfToolSlot *slot)
{
    GtkWidget *button = pf_icon_button_new(GTK_TYPE_TOGGLE_BUTTON, slot->icon, _(slot->label));
    if (slot->key != '\0') {
        g_autofree char *tooltip =
            g_strdup_printf("%s (%c)", _(slot->label), g_ascii_toupper(slot->key));
        gtk_widget_set_tooltip_text(button, tooltip);
    }
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_tool_clicked), self);
    g_ptr_array_add(self->buttons, button);
    gtk_box_append(GTK_BOX(self), button);
}

static void restock(PfToolBar *self)
{
    pf_remove_children(GTK_BOX(self));
    g_ptr_array_set_size(self->buttons, 0);
    const size_t n_own = pf_toolbox_kind(self->toolbox)->workshop->n_tools;
    for (size_t i = 0; i < pf_toolbox_count(self->toolbox); i++) {
        const PfToolSlot *slot = pf_toolbox_slot(self->toolbox, i);
        if (i > 0 && (i == n_own || (slot->group > 0 && slot[-1].group == 0)))
            gtk_box_append(GTK_BOX(self), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
        add_button(self, slot);
    }

    self->size = GTK_SPIN_BUTTON(pf_spin_new(1, 1));
    g_object_set(self->size, "width-chars", 3, "max-width-chars", 3, "hexpand", TRUE, "halign",
                 GTK_ALIGN_END, "tooltip-text", _("Tool Size ([ and ])"), NULL);
    pf_control_name(GTK_WIDGET(self->size), _("Tool Size"));
    g_signal_connect_swapped(self->size, "value-changed", G_CALLBACK(on_size_changed), self);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->size));
}

void pf_tool_bar_attach(PfToolBar *self, PfToolbox *toolbox)
{
    self->toolbox = g_object_ref(toolbox);
    g_signal_connect_object(toolbox, "restocked", G_CALLBACK(restock), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(toolbox, "changed", G_CALLBACK(show_picks), self, G_CONNECT_SWAPPED);
    restock(self);
    show_picks(self);
}

static void pf_tool_bar_finalize(GObject *object)
{
    PfToolBar *self = PF_TOOL_BAR(object);
    g_clear_object(&self->toolbox);
    g_ptr_array_unref(self->buttons);
    G_OBJECT_CLASS(pf_tool_bar_parent_class)->finalize(object);
}

static void pf_tool_bar_class_init(PfToolBarClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pf_tool_bar_finalize;
}

static void pf_tool_bar_init(PfToolBar *self)
{
    self->buttons = g_ptr_array_new();
    gtk_widget_add_css_class(GTK_WIDGET(self), "toolbar");
    gtk_widget_add_css_class(GTK_WIDGET(self), "tools");
}
