#include "draw/mosaic.h"

#include <math.h>
#include <string.h>

enum {
    FEWEST_TILES = 700
};

typedef struct {
    const PfMosaic *mosaic;
    const PfLayout *layout;
    cairo_matrix_t view;
    int width, height; /* of a sprite: no tile covers more pixels */
    cairo_surface_t *sprites[PF_MOSAIC_LOOKS];
} Kit;

bool pf_mosaic_suits(cairo_t *cr, PfBox tiles)
{
    cairo_matrix_t view;
    cairo_get_matrix(cr, &view);
    const cairo_surface_type_t target = cairo_surface_get_type(cairo_get_target(cr));
    return tiles.width * tiles.height >= FEWEST_TILES && view.xy == 0 && view.yx == 0 &&
           view.xx > 0 && view.yy > 0 && target != CAIRO_SURFACE_TYPE_PDF &&
           target != CAIRO_SURFACE_TYPE_SVG;
}

static cairo_surface_t *sprite_for(Kit *kit, PfPoint tile)
{
    cairo_surface_t **slot = &kit->sprites[kit->mosaic->look_of(kit->mosaic->data, tile)];
    if (*slot == NULL) {
        const PfRect place = pf_layout_rect(kit->layout, pf_box_square(tile, 1));
        *slot = cairo_image_surface_create(CAIRO_FORMAT_RGB24, kit->width, kit->height);
        g_autoptr(cairo_t) cr = cairo_create(*slot);
        cairo_scale(cr, kit->width / place.width, kit->height / place.height);
        cairo_translate(cr, -place.x, -place.y);
        kit->mosaic->draw(kit->mosaic->data, cr, tile);
        cairo_surface_flush(*slot);
    }
    return *slot;
}

/* The device pixel at a tile's top-left corner. */
static PfPoint pixel_at(const Kit *kit, PfPoint tile)
{
    PfRect corner = pf_layout_rect(kit->layout, pf_box_square(tile, 0));
    cairo_matrix_transform_point(&kit->view, &corner.x, &corner.y);
    return (PfPoint){(int32_t)round(corner.x), (int32_t)round(corner.y)};
}

static void copy_sprite(cairo_surface_t *image, PfBox place, cairo_surface_t *sprite)
{
    const size_t stride = (size_t)cairo_image_surface_get_stride(image);
    const size_t sprite_stride = (size_t)cairo_image_surface_get_stride(sprite);
    const uint8_t *from = cairo_image_surface_get_data(sprite);
    uint8_t *to = cairo_image_surface_get_data(image) + (size_t)place.y * stride +
                  (size_t)place.x * sizeof(PfColor);
    for (int32_t y = 0; y < place.height; y++, from += sprite_stride, to += stride)
        memcpy(to, from, (size_t)place.width * sizeof(PfColor));
}

/* A row at a time, which stays in the processor's cache. */
void pf_mosaic_draw(cairo_t *cr, const PfLayout *layout, PfBox tiles, const PfMosaic *mosaic)
{
    Kit kit = {.mosaic = mosaic, .layout = layout};
    cairo_get_matrix(cr, &kit.view);
    kit.width = (int)(layout->cell_width * kit.view.xx) + 1;
    kit.height = (int)(layout->cell_height * kit.view.yy) + 1;
    g_autofree int32_t *borders = g_new0(int32_t, (size_t)tiles.width + 1);
    for (int32_t x = 0; x <= tiles.width; x++)
        borders[x] = pixel_at(&kit, (PfPoint){tiles.x + x, 0}).x;

    cairo_save(cr);
    cairo_identity_matrix(cr);
    for (int32_t y = tiles.y; y < tiles.y + tiles.height; y++) {
        const int32_t top = pixel_at(&kit, (PfPoint){0, y}).y;
        const int32_t height = pixel_at(&kit, (PfPoint){0, y + 1}).y - top;
        g_autoptr(cairo_surface_t) row = cairo_image_surface_create(
            CAIRO_FORMAT_RGB24, borders[tiles.width] - borders[0], height);
        for (int32_t x = 0; x < tiles.width; x++)
            copy_sprite(row,
                        (PfBox){borders[x] - borders[0], 0, borders[x + 1] - borders[x], height},
                        sprite_for(&kit, (PfPoint){tiles.x + x, y}));
        cairo_surface_mark_dirty(row);
        cairo_set_source_surface(cr, row, borders[0], top);
        cairo_paint(cr);
    }
    cairo_restore(cr);
    for (size_t i = 0; i < PF_MOSAIC_LOOKS; i++)
        g_clear_pointer(&kit.sprites[i], cairo_surface_destroy);
}
