#include "base/limits.h"

#include "base/error.h"

#include <glib/gi18n.h>

bool pf_check_picture_size(int width, int height, int max_side, GError **error)
{
    return (width <= max_side && height <= max_side) ||
           pf_fail(error, PF_ERROR_LIMIT, _("the picture is %d × %d px; the limit is %d × %d"),
                   width, height, max_side, max_side);
}
