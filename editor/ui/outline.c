#include "ui/outline.h"

#include <math.h>

enum {
    SMALLEST_MARK_PX = 6
};

static void append_outline(GtkSnapshot *snapshot, PfRect rect, float width, GdkRGBA color)
{
    const float left = roundf((float)rect.x) - width, top = roundf((float)rect.y) - width;
    const GskRoundedRect outline =
        GSK_ROUNDED_RECT_INIT(left, top, roundf((float)(rect.x + rect.width)) + width - left,
                              roundf((float)(rect.y + rect.height)) + width - top);
    gtk_snapshot_append_border(snapshot, &outline, (float[]){width, width, width, width},
                               (GdkRGBA[]){color, color, color, color});
}

/* Two tones, so that it shows on any ground. */
void pf_outline_cells(GtkSnapshot *snapshot, const PfViewport *viewport, PfBox cells)
{
    if (pf_box_is_empty(cells))
        return;
    PfRect rect = pf_viewport_rect_of(viewport, cells);
    rect = pf_rect_inset(rect, MIN(MAX(rect.width, rect.height) - SMALLEST_MARK_PX, 0) / 2);
    append_outline(snapshot, rect, 3, (GdkRGBA){0, 0, 0, 0.6F});
    append_outline(snapshot, rect, 2, (GdkRGBA){1, 1, 1, 1});
}

void pf_outline_level(GtkSnapshot *snapshot, const PfViewport *viewport)
{
    const PfCamera *camera = &viewport->camera;
    const PfRect world = {camera->x, camera->y, viewport->layout.width * camera->scale,
                          viewport->layout.height * camera->scale};
    append_outline(snapshot, world, 1, (GdkRGBA){0.5F, 0.5F, 0.5F, 0.5F});
}
