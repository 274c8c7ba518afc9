#include "format/export/writers.h"

#include "base/error.h"
#include "format/file.h"

#include <glib/gi18n.h>
#include <png.h>

bool pf_png_save(cairo_surface_t *image, const char *path, GError **error)
{
    cairo_surface_flush(image);
    if (cairo_surface_status(image) != CAIRO_STATUS_SUCCESS)
        return pf_stream_finish(image, error);

    png_image png = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)cairo_image_surface_get_width(image),
        .height = (png_uint_32)cairo_image_surface_get_height(image),
        .format = G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB,
        .flags = PNG_IMAGE_FLAG_FAST,
    };
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    g_autofree char *data = g_malloc(size);
    if (!png_image_write_to_memory(&png, data, &size, 0, cairo_image_surface_get_data(image),
                                   cairo_image_surface_get_stride(image), NULL))
        return pf_fail(error, PF_ERROR_FILE, _("cannot be drawn: %s"), png.message);
    return pf_file_save(path, data, size, error);
}

bool pf_export_png(const PfExport *export, GError **error)
{
    const PfRect area = pf_portrait_area(export->level);
    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)area.width, (int)area.height);
    g_autoptr(cairo_t) cr = cairo_create(image);
    pf_portrait_draw(cr, export->level);
    return pf_png_save(image, export->path, error);
}
