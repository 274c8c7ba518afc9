#include "games/maze/maze.h"

#include "model/place.h"

#include <glib/gi18n.h>

static bool is_on_floor(PfLevel *level, PfBox box)
{
    if (!pf_box_encloses(pf_level_bounds(level), box))
        return false;
    g_autoptr(PfGrid) under = pf_grid_reframe(pf_level_layer(level, MAZE_PICTURE), box);
    g_autoptr(PfBitmask) walls = pf_grid_match(under, MAZE_WALL);
    return !pf_bitmask_hits(walls, pf_bitmask_bounds(walls));
}

void maze_lint(PfLevel *level, PfProblems *problems)
{
    PfBox runner = {0};
    if (pf_level_count(level, MAZE_START) == 0) {
        pf_problems_add_error(problems, "no-start", _("The maze has no start"), runner);
    } else {
        runner = pf_object_box(level, MAZE_START, 0);
        if (!is_on_floor(level, runner))
            pf_problems_add_error(problems, "start-blocked",
                                  _("The runner starts in a wall or outside the picture"), runner);
    }

    if (pf_level_count(level, MAZE_GOAL) == 0)
        pf_problems_add_error(problems, "no-goal", _("The maze has no goal"), (PfBox){0});
    else if (pf_box_overlaps(runner, pf_object_box(level, MAZE_GOAL, 0)))
        pf_problems_add_warning(problems, "start-on-goal", _("The runner starts on the goal"),
                                runner);

    for (size_t i = 0; i < pf_level_count(level, MAZE_PATROLS); i++) {
        const PfBox patrol = pf_object_box(level, MAZE_PATROLS, i);
        if (pf_box_overlaps(runner, patrol))
            pf_problems_add_error(problems, "start-on-patrol", _("The runner starts on a patrol"),
                                  patrol);
        else if (!is_on_floor(level, patrol))
            pf_problems_add_warning(problems, "patrol-blocked",
                                    _("A patrol is stuck in a wall or outside the picture"),
                                    patrol);
    }
}
