#include "player/front.h"

#include "player/shelf.h"
#include "view/recent.h"

struct _PfFront {
    AdwBin parent_instance;
    PfShelf *bundled, *recent;
    GtkWidget *recent_section;
};

G_DEFINE_FINAL_TYPE(PfFront, pf_front, ADW_TYPE_BIN)

void pf_front_enter(PfFront *self, const GPtrArray *bundled_packs)
{
    g_autoptr(GPtrArray) paths = pf_recent_list();
    pf_shelf_show_files(self->recent, paths, "win.open-path");
    pf_shelf_show_packs(self->bundled, bundled_packs, "win.open-bundled");
    gtk_widget_set_visible(self->recent_section, paths->len > 0);
    gtk_widget_child_focus(GTK_WIDGET(paths->len > 0 ? self->recent : self->bundled),
                           GTK_DIR_TAB_FORWARD);
}

static void pf_front_class_init(PfFrontClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(PF_TYPE_SHELF);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/playfield/player/front.ui");
    gtk_widget_class_bind_template_child(widget_class, PfFront, bundled);
    gtk_widget_class_bind_template_child(widget_class, PfFront, recent);
    gtk_widget_class_bind_template_child(widget_class, PfFront, recent_section);
}

static void pf_front_init(PfFront *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
