/* Chooses a maze's two ends from its gaps and marks. */
#include "games/maze/picture-plan.h"

enum {
    MOST_GAPS = 6, /* an outline with more is no outer wall */
};

/* A square of `floor` as near to `target` as can be, and of `side` px if there is room. */
static PfBox square_near(const PfBitmask *floor, PfPoint target, int32_t side)
{
    for (; side > 0; side /= 2) {
        g_autoptr(PfBitmask) corners = pf_bitmask_copy(floor);
        pf_bitmask_erode(corners, side);
        PfPoint corner;
        if (maze_mask_find_nearest(corners, (PfPoint){target.x - side / 2, target.y - side / 2},
                                   &corner))
            return pf_box_square(corner, side);
    }
    return pf_box_square(target, 1);
}

static int32_t spot_side(const MazePlan *plan)
{
    return (plan->gauge.corridor + 1) / 2;
}

/* A mark that lies in a gap stands for the gap. */
static PfBox spot_of_mark(const MazePlan *plan, const MazeGaps *gaps, PfBox mark)
{
    for (size_t i = 0; i < gaps->count && gaps->n_open <= MOST_GAPS; i++) {
        if (pf_box_overlaps(mark, gaps->best[i]))
            return gaps->best[i];
    }
    return square_near(plan->floor, pf_box_middle(mark),
                       MIN(spot_side(plan), maze_long_side(mark)));
}

static PfPoint center_of_mass(const PfBitmask *site)
{
    int64_t x = 0, y = 0, count = 0;
    const int32_t step = 1 + maze_long_side(pf_bitmask_bounds(site)) / 1024;
    for (PfPoint at = {0, 0}; at.y < site->height; at.y += step) {
        for (at.x = 0; at.x < site->width; at.x += step) {
            const bool is_set = pf_bitmask_get(site, at);
            x += is_set * at.x;
            y += is_set * at.y;
            count += is_set;
        }
    }
    return (PfPoint){(int32_t)(x / MAX(count, 1)), (int32_t)(y / MAX(count, 1))};
}

/* A sealed hub is an ornament, but a centre that is cut off with rooms round it stays the goal. */
static PfBox spot_at_center(const MazePlan *plan)
{
    const PfPoint center = center_of_mass(plan->site);
    const PfBox spot = square_near(plan->floor, center, spot_side(plan));
    g_autoptr(PfBitmask) cut_off = pf_bitmask_copy(plan->floor);
    maze_mask_remove(cut_off, plan->corridors);
    const MazePiece hub = maze_take_piece(cut_off, pf_box_corner(spot), MAZE_BY_EDGES, NULL);
    const bool is_ornament = hub.area > 0.75 * maze_box_area(hub.box);
    return is_ornament ? square_near(plan->corridors, center, spot_side(plan)) : spot;
}

static MazeEnds in_reading_order(PfBox a, PfBox b)
{
    const PfDirection way = pf_direction_toward(pf_box_middle(a), pf_box_middle(b));
    const bool a_is_first = way == PF_DOWN || way == PF_RIGHT;
    return (MazeEnds){.start = a_is_first ? a : b, .goal = a_is_first ? b : a};
}

static MazeEnds at_marks(const MazePlan *plan, const MazeGaps *gaps, const MazeMarks *marks)
{
    return (MazeEnds){.start = spot_of_mark(plan, gaps, marks->best[0]),
                      .goal = spot_of_mark(plan, gaps, marks->best[1])};
}

/* A lone mark is the start, and the goal is then in the corner that is further from it. */
static MazeEnds at_corners(const MazePlan *plan, const MazeMarks *marks)
{
    const PfBox frame = plan->main_piece.box;
    const PfPoint first = pf_box_corner(frame);
    const PfPoint last = {frame.x + MAX(frame.width - 1, 0), frame.y + MAX(frame.height - 1, 0)};
    const PfPoint from = marks->count == 1 ? pf_box_middle(marks->best[0]) : first;
    const bool is_backward = pf_point_distance(from, last) < pf_point_distance(from, first);
    return (MazeEnds){
        .start = square_near(plan->corridors, from, spot_side(plan)),
        .goal = square_near(plan->corridors, is_backward ? first : last, spot_side(plan))};
}

/* From the plainest evidence down to mere custom. */
static MazeEnds choose(const MazePlan *plan, const MazeGaps *gaps, const MazeMarks *marks)
{
    if (marks->is_sure || (marks->count == 2 && gaps->count < 2))
        return at_marks(plan, gaps, marks);
    if (gaps->count == 2)
        return in_reading_order(gaps->best[0], gaps->best[1]);

    const PfBox gap = gaps->best[0];
    if (gaps->count == 1 && marks->count == 1 &&
        !pf_box_overlaps(marks->best[0], pf_box_grow(gap, 2 * plan->gauge.corridor)))
        return (MazeEnds){.start = gap, .goal = spot_of_mark(plan, gaps, marks->best[0])};

    const MazeMarks trail = maze_find_trail(plan);
    if (trail.count == 2) {
        const MazeEnds tips = at_marks(plan, gaps, &trail);
        return in_reading_order(tips.start, tips.goal);
    }
    return gaps->count == 1 ? (MazeEnds){.start = gap, .goal = spot_at_center(plan)}
                            : at_corners(plan, marks);
}

/* Whether ink runs out to the picture's edge, and comes within `slack` px of every side. */
static bool is_cropped(const MazePlan *plan, int32_t slack)
{
    g_autoptr(PfBitmask) ink = pf_bitmask_copy(plan->walls);
    maze_mask_add(ink, plan->notes);
    const PfBox bounds = pf_bitmask_bounds(ink), extent = pf_bitmask_extent(ink);
    return !pf_box_encloses(pf_box_grow(bounds, -1), extent) &&
           pf_box_encloses(pf_box_grow(extent, slack), bounds);
}

/* Then only the picture's edge holds the runner in, and a corridor may run along it. */
static bool lacks_outer_wall(const MazePlan *plan, const MazeGaps *gaps, const PfGrid *picture)
{
    if (plan->main_piece.area == 0 || (gaps->n_open > MOST_GAPS && gaps->count < 2))
        return true;
    if (plan->is_framed || (gaps->n_open == 2 && gaps->n_blocked == 0))
        return false;
    const bool is_leaky = gaps->n_open + gaps->n_blocked > 2;
    return is_cropped(plan, is_leaky ? plan->gauge.corridor + 1 : 0) &&
           maze_find_marks(plan, picture, NULL).is_sure;
}

static bool is_shut_in(const MazePlan *plan, PfBox mark)
{
    return !pf_bitmask_hits(plan->corridors, mark);
}

/* A coloured thing that is shut in is an ornament, provided that the maze has two ends without it.
 */
static MazeMarks find_marks(const MazePlan *plan, const MazeGaps *gaps, const PfGrid *picture)
{
    const MazeMarks all = maze_find_marks(plan, picture, plan->site);
    bool is_any_shut_in = false;
    for (size_t i = 0; i < all.count; i++)
        is_any_shut_in |= is_shut_in(plan, all.best[i]);
    if (!is_any_shut_in)
        return all;
    const MazeMarks open = maze_find_marks(plan, picture, plan->corridors);
    return open.is_sure || (gaps->n_open >= 2 && gaps->count == 2) ? open : all;
}

MazeEnds maze_find_ends(MazePlan *plan, const PfGrid *picture)
{
    MazeGaps gaps = maze_find_gaps(plan);
    if (lacks_outer_wall(plan, &gaps, picture)) {
        maze_plan_drop_outline(plan);
        gaps.count = 0;
    }
    const MazeMarks marks = find_marks(plan, &gaps, picture);
    MazeEnds ends = choose(plan, &gaps, &marks);
    ends.likeness = maze_judge_likeness(plan, &gaps, marks.is_sure ? &ends : NULL);
    return ends;
}
