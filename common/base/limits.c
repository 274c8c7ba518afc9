#include "base/limits.h"

#include "base/block.h"
#include "base/error.h"

#include <glib/gi18n.h>

static int64_t stored_length(int32_t length)
{
    return ((int64_t)length + PF_BLOCK_SIDE - 1) / PF_BLOCK_SIDE * PF_BLOCK_SIDE;
}

int64_t pf_stored_area(int32_t width, int32_t height)
{
    return stored_length(width) * stored_length(height);
}

bool pf_check_file_size(uint64_t size, GError **error)
{
    return size <= PF_MAX_FILE_BYTES ||
           pf_fail(error, PF_ERROR_LIMIT,
                   /* Translators: said of a file. */
                   _("larger than the limit of %d MB"), PF_MAX_FILE_MEGABYTES);
}

bool pf_check_picture_size(int width, int height, int max_side, GError **error)
{
    return (width <= max_side && height <= max_side) ||
           pf_fail(error, PF_ERROR_LIMIT, _("the picture is %d × %d px; the limit is %d × %d"),
                   width, height, max_side, max_side);
}

bool pf_check_grid_size(int64_t width, int64_t height, GError **error)
{
    return (width <= PF_MAX_GRID_SIDE && height <= PF_MAX_GRID_SIDE) ||
           pf_fail(error, PF_ERROR_LIMIT, _("the grid is larger than the limit of %d × %d"),
                   PF_MAX_GRID_SIDE, PF_MAX_GRID_SIDE);
}

bool pf_check_imported_cells(int64_t total, GError **error)
{
    return total <= PF_MAX_IMPORTED_CELLS ||
           pf_fail(error, PF_ERROR_LIMIT,
                   ngettext("the grids come to more than the limit of %d cell in one file",
                            "the grids come to more than the limit of %d cells in one file",
                            PF_MAX_IMPORTED_CELLS),
                   PF_MAX_IMPORTED_CELLS);
}

bool pf_check_level_count(size_t count, GError **error)
{
    return count <= PF_MAX_LEVELS ||
           pf_fail(error, PF_ERROR_LIMIT,
                   ngettext("more than the limit of %d level", "more than the limit of %d levels",
                            PF_MAX_LEVELS),
                   PF_MAX_LEVELS);
}
