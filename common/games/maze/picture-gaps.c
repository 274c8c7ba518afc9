/* Finds the ways in and out: the places where floor meets the maze's outline. */
#include "games/maze/picture-plan.h"

enum {
    MOST_GAPS_A_SIDE = 4, /* a side with more has no outer wall */
    WIDEST_BORDER_PX = 8, /* with the ticks of a plot's axis */
};

/* Openings into the corridors, by the side of the maze that each is nearest to. */
typedef struct {
    size_t counts[PF_N_DIRECTIONS];
    PfBox gaps[PF_N_DIRECTIONS][MOST_GAPS_A_SIDE];
} Sides;

static PfDirection nearest_side(PfBox frame, PfPoint at)
{
    const int32_t distances[PF_N_DIRECTIONS] = {
        [PF_UP] = at.y - frame.y,
        [PF_RIGHT] = frame.x + frame.width - 1 - at.x,
        [PF_DOWN] = frame.y + frame.height - 1 - at.y,
        [PF_LEFT] = at.x - frame.x,
    };
    PfDirection nearest = PF_UP;
    for (PfDirection side = PF_RIGHT; side < PF_N_DIRECTIONS; side++)
        nearest = distances[side] < distances[nearest] ? side : nearest;
    return nearest;
}

static Sides sort_by_side(const MazePlan *plan, const GArray *openings)
{
    const PfBox frame = pf_bitmask_extent(plan->site);
    Sides sides = {0};
    for (size_t i = 0; i < openings->len; i++) {
        const MazePiece opening = maze_piece_at(openings, i);
        if (!pf_bitmask_get(plan->corridors, opening.seed))
            continue;
        const PfDirection side = nearest_side(frame, pf_box_middle(opening.box));
        if (sides.counts[side] < MOST_GAPS_A_SIDE)
            sides.gaps[side][sides.counts[side]] = opening.box;
        sides.counts[side]++;
    }
    return sides;
}

/* A gap is likelier to be meant if it is of full width, and if a word or an arrow is near it. */
static double likelihood(const MazePlan *plan, PfBox gap)
{
    const int32_t corridor = plan->gauge.corridor;
    const PfBox near = pf_box_grow(gap, 2 * corridor);
    const bool is_noted = pf_bitmask_hits(plan->notes, near) || pf_bitmask_hits(plan->paint, near);
    const double width = MIN(1.25 * maze_long_side(gap) / corridor, 1);
    return width * width * (is_noted ? 2 : 1);
}

/* Of several gaps, the ends are two likely ones that lie far apart. */
static void choose_pair(const MazePlan *plan, const PfBox *candidates, size_t count, MazeGaps *gaps)
{
    double best = -1;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = i + 1; j < count; j++) {
            const PfBox a = candidates[i], b = candidates[j];
            const double worth = likelihood(plan, a) * likelihood(plan, b) *
                                 pf_point_distance(pf_box_middle(a), pf_box_middle(b));
            if (worth > best) {
                best = worth;
                gaps->best[0] = a;
                gaps->best[1] = b;
            }
        }
    }
    gaps->count = MIN(count, 2);
    if (count == 1)
        gaps->best[0] = candidates[0];
}

static int compare_areas(const void *a, const void *b)
{
    return ((const MazePiece *)b)->area - ((const MazePiece *)a)->area;
}

/* Openings that are deeper than a dent and yet miss the corridors. Each has the area of the floor
 * behind it, and the largest comes first. */
static GArray *list_blocked(const MazePlan *plan, const GArray *openings)
{
    GArray *blocked = g_array_new(FALSE, FALSE, sizeof(MazePiece));
    g_autoptr(PfBitmask) cut_off = pf_bitmask_copy(plan->floor);
    maze_mask_remove(cut_off, plan->corridors);
    for (size_t i = 0; i < openings->len; i++) {
        MazePiece opening = maze_piece_at(openings, i);
        opening.area = maze_take_piece(cut_off, opening.seed, MAZE_BY_EDGES, NULL).area;
        const int32_t width = MAX(maze_long_side(opening.box), plan->gauge.corridor);
        if (opening.area >= 0.9 * width * width)
            g_array_append_val(blocked, opening);
    }
    g_array_sort(blocked, compare_areas);
    return blocked;
}

/* An entrance that is walled off from the corridors is an end all the same, of a maze that cannot
 * be solved. It stands out from any notches in the outline, which are much alike. */
static void add_blocked_gaps(const GArray *blocked, MazeGaps *gaps)
{
    const size_t n_missing = MIN(2 - MIN(gaps->n_open, 2), blocked->len);
    const int32_t notch = n_missing < blocked->len ? maze_piece_at(blocked, n_missing).area : 0;
    for (size_t i = 0; i < n_missing && maze_piece_at(blocked, i).area > 3 * notch; i++)
        gaps->best[gaps->count++] = maze_piece_at(blocked, i).box;
    gaps->n_blocked = blocked->len;
}

/* A line that is drawn through a wide gap, or a wall close behind it, makes it seem two. */
static void join_halves(MazeGauge gauge, MazeGaps *gaps)
{
    const PfBox a = gaps->best[0], b = gaps->best[1];
    if (gaps->count < 2 || !pf_box_overlaps(pf_box_grow(a, gauge.corridor * 3 / 4), b))
        return;
    gaps->best[0] = pf_box_union(a, b);
    gaps->count = 1;
}

static GArray *list_openings(const MazePlan *plan, int32_t border)
{
    g_autoptr(PfBitmask) site = maze_mask_shrink(plan->site, border);
    g_autoptr(PfBitmask) thresholds = maze_mask_rim(site);
    maze_mask_keep(thresholds, plan->floor);
    GArray *openings = maze_list_pieces(thresholds, MAZE_BY_EDGES);
    guint n_kept = 0;
    for (size_t i = 0; i < openings->len; i++) {
        const MazePiece opening = maze_piece_at(openings, i);
        if (maze_long_side(opening.box) >= maze_least_width(plan->gauge))
            g_array_index(openings, MazePiece, n_kept++) = opening;
    }
    return g_array_set_size(openings, n_kept);
}

/* It ignores the outermost `border` px of the site. */
static MazeGaps find_within(const MazePlan *plan, int32_t border)
{
    g_autoptr(GArray) openings = list_openings(plan, border);
    const Sides sides = sort_by_side(plan, openings);

    MazeGaps gaps = {0};
    PfBox candidates[PF_N_DIRECTIONS * MOST_GAPS_A_SIDE];
    size_t count = 0;
    for (PfDirection side = PF_UP; side < PF_N_DIRECTIONS; side++) {
        gaps.n_open += sides.counts[side];
        for (size_t i = 0; sides.counts[side] <= MOST_GAPS_A_SIDE && i < sides.counts[side]; i++)
            candidates[count++] = sides.gaps[side][i];
    }
    choose_pair(plan, candidates, count, &gaps);
    g_autoptr(GArray) blocked = list_blocked(plan, openings);
    add_blocked_gaps(blocked, &gaps);
    join_halves(plan->gauge, &gaps);
    return gaps;
}

MazeGaps maze_find_gaps(const MazePlan *plan)
{
    const MazeGaps gaps = find_within(plan, 0);
    const int32_t border = MIN((plan->gauge.wall - 1) / 2, WIDEST_BORDER_PX);
    if (gaps.n_open >= 2 || border == 0)
        return gaps;

    /* A hairline round a screenshot or a plot shuts the gaps, but it is far thinner than the walls.
     */
    const MazeGaps within = find_within(plan, border);
    return within.n_open > gaps.n_open && within.n_open <= MOST_GAPS_A_SIDE ? within : gaps;
}
