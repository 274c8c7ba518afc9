#include "view/texture.h"

static GdkTexture *render(GtkWidget *widget, int width, int height, PfDrawFunc draw)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    g_autoptr(cairo_t) cr = cairo_create(image);
    draw(cr, (PfRect){0, 0, width, height}, widget);
    cairo_surface_flush(image);

    const size_t stride = (size_t)cairo_image_surface_get_stride(image);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(image), stride * (size_t)height,
                                   (GDestroyNotify)cairo_surface_destroy, image);
    return gdk_memory_texture_new(width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}

void pf_texture_append(GtkWidget *widget, GtkSnapshot *snapshot, GdkTexture **cache,
                       PfDrawFunc draw)
{
    const int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    const int density = gtk_widget_get_scale_factor(widget);
    if (width == 0 || height == 0)
        return;

    if (*cache != NULL && (gdk_texture_get_width(*cache) != width * density ||
                           gdk_texture_get_height(*cache) != height * density))
        g_clear_object(cache);
    if (*cache == NULL)
        *cache = render(widget, width * density, height * density, draw);
    gtk_snapshot_append_texture(snapshot, *cache,
                                &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));
}
