#include "games/racer/racer.h"

#include <glib/gi18n.h>

void racer_lint(PfLevel *level, PfProblems *problems)
{
    const PfRecord *start = pf_level_record(level, RACER_START, 0);
    if (start == NULL) {
        pf_problems_add_error(problems, "no-start", _("The track has no start"), (PfBox){0});
        return;
    }
    const PfPoint tile = racer_start_tile(start);
    if (!racer_is_road(pf_level_layer(level, RACER_TILES), tile))
        pf_problems_add_error(problems, "start-blocked", _("The start is not on the road"),
                              pf_box_square(tile, 1));
}
