/* Picture files as the importer takes them. tests/format/picture.c has what is found in them. */
#include "exchange/importing.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

enum {
    SIDE = 120
};

static GBytes *encode_noise(const char *format)
{
    PfRandom random = {5};
    g_autoptr(GdkPixbuf) noise = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, SIDE, SIDE);
    for (size_t i = 0; i < gdk_pixbuf_get_byte_length(noise); i++)
        gdk_pixbuf_get_pixels(noise)[i] = (guchar)pf_random_next(&random);
    char *data = NULL;
    size_t size = 0;
    g_assert_true(gdk_pixbuf_save_to_buffer(noise, &data, &size, format, NULL, NULL));
    return g_bytes_new_take(data, size);
}

static void test_whole_or_nothing(const void *format)
{
    g_autoptr(GBytes) whole = encode_noise(format);
    g_autoptr(PfSource) source = pf_source_read(whole, "misnamed.csv", NULL);
    g_assert_cmpint(pf_grid_bounds(source->picture).height, ==, SIDE);
    g_autoptr(PfPack) pack = test_convert(source, (PfImportChoices){0}, NULL);
    g_assert_cmpstr(pf_level_title(pf_pack_level(pack, 0)), ==, "misnamed");

    g_autoptr(GBytes) cut = g_bytes_new_from_bytes(whole, 0, g_bytes_get_size(whole) * 3 / 4);
    g_autoptr(GError) error = NULL;
    g_assert_null(pf_source_read(cut, "cut", &error));
    test_assert_mentions(error->message, "cut: not a picture that can be read");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_data_func("/pictures/whole-or-nothing/bmp", "bmp", test_whole_or_nothing);
    g_test_add_data_func("/pictures/whole-or-nothing/jpeg", "jpeg", test_whole_or_nothing);
    g_test_add_data_func("/pictures/whole-or-nothing/png", "png", test_whole_or_nothing);
    return g_test_run();
}
