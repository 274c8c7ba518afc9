/* Pictures as packs hold them: "data:image/png;base64,...". */
#pragma once

#include "base/grid.h"

/* A picture wider or higher than `max_side` is refused from its header. `blank` is the grid's. */
PfGrid *pf_png_uri_decode(const char *uri, int32_t max_side, PfCell blank, GError **error);

char *pf_png_uri_encode(const PfGrid *picture);
