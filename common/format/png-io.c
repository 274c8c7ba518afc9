#include "format/png-io.h"

void pf_png_use_native_order(png_struct *png)
{
    if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
        png_set_bgr(png);
    else
        png_set_swap_alpha(png);
}

static void on_write(png_struct *png, png_byte *data, size_t size)
{
    g_byte_array_append(png_get_io_ptr(png), data, (guint)size);
}

PfPngWriter pf_png_writer_new(void)
{
    png_struct *png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    const PfPngWriter writer = {png, png_create_info_struct(png), g_byte_array_new()};
    png_set_write_fn(png, writer.bytes, on_write, NULL);
    return writer;
}

void pf_png_writer_clear(PfPngWriter *writer)
{
    png_destroy_write_struct(&writer->png, &writer->info);
    g_clear_pointer(&writer->bytes, g_byte_array_unref);
}

static void write_header(PfPngWriter *writer, int32_t width, int32_t height, int depth,
                         int color_type)
{
    png_set_IHDR(writer->png, writer->info, (png_uint_32)width, (png_uint_32)height, depth,
                 color_type, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_write_info(writer->png, writer->info);
}

void pf_png_begin_colors(PfPngWriter *writer, int32_t width, int32_t height)
{
    write_header(writer, width, height, 8, PNG_COLOR_TYPE_RGB_ALPHA);
    pf_png_use_native_order(writer->png);
}

void pf_png_begin_bits(PfPngWriter *writer, int32_t width, int32_t height)
{
    write_header(writer, width, height, 1, PNG_COLOR_TYPE_GRAY);
    png_set_packswap(writer->png);
}
