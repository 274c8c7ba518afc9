#include "games/racer/solve.h"

#include "engine/explore.h"

#include <glib/gi18n.h>

enum {
    HALF_TILE = RACER_TILE_UNITS / 2,
    WORTH_OF_A_TICK = 100,
    TICKS_PER_TILE = 8,
    MAX_STATES = 1500000,
    LOOK_AHEAD_TICKS = 4,
};

/* How carefully a search drives. The last can do whatever the rules allow. */
typedef struct {
    int32_t hold_ticks;
    int32_t margin; /* kept from the grass, in units */
    size_t states_per_tick;
} Manner;

static const Manner tidy = {3, 25 * RACER_UNITS_PER_PX, 20};
static const Manner daring = {2, 0, 40};
static const Manner reckless = {1, 0, MAX_STATES};

typedef struct {
    const RacerStage *stage;
    const Manner *manner;
} Driver;

/* The heading that best leads from one place to another. */
static int32_t heading_toward(PfPoint from, PfPoint to)
{
    int64_t right = to.x - from.x, ahead = from.y - to.y;
    int32_t quarters = 0;
    for (; quarters < 3 && !(ahead > 0 && right >= 0); quarters++) {
        const int64_t was_right = right;
        right = -ahead;
        ahead = was_right;
    }
    const int64_t whole = MAX(ahead + right, 1);
    return (quarters * RACER_QUARTER_TURN +
            (int32_t)((RACER_QUARTER_TURN * right + whole / 2) / whole)) %
           RACER_N_HEADINGS;
}

static bool is_good_way(const RacerStage *stage, PfPoint tile, PfDirection way)
{
    const PfPoint next = pf_point_step(tile, way, 1);
    if (stage->goal != RACER_LAPS)
        return racer_is_road(stage->tiles, next);
    const int32_t here = racer_course_distance(&stage->course, tile);
    const int32_t there = racer_course_distance(&stage->course, next);
    return there < 0 || there > here || (there == 1 && here >= stage->course.lap_length);
}

/* By the arrow if that leads on, and else as straight on as the road allows. */
static PfDirection way_on(const RacerStage *stage, PfPoint tile, int32_t heading)
{
    static const int turns[] = {0, 1, -1};
    PfDirection way = racer_nearest_way(heading), arrow = way;
    if (racer_find_way(pf_grid_get(stage->tiles, tile), &arrow) && arrow != way &&
        !racer_is_crossing(stage->tiles, tile))
        way = arrow;
    for (size_t i = 0; i < G_N_ELEMENTS(turns); i++) {
        if (is_good_way(stage, tile, pf_direction_turn(way, turns[i])))
            return pf_direction_turn(way, turns[i]);
    }
    return way;
}

/* On a straight it looks a tile further, which keeps the car from weaving. */
static PfPoint next_middle(const RacerStage *stage, const RacerState *state)
{
    const PfPoint tile = racer_tile_under(state->at);
    const PfDirection way = way_on(stage, tile, state->heading);
    PfPoint next = pf_point_step(tile, way, 1);
    if (way == racer_nearest_way(state->heading) &&
        pf_grid_get(stage->tiles, next) == racer_arrow(way) &&
        racer_is_road(stage->tiles, pf_point_step(next, way, 1)))
        next = pf_point_step(next, way, 1);
    return (PfPoint){next.x * RACER_TILE_UNITS + HALF_TILE, next.y * RACER_TILE_UNITS + HALF_TILE};
}

static bool is_clear(const PfGrid *tiles, PfPoint at, int32_t margin)
{
    for (int i = 0; i < 4; i++) {
        const PfPoint corner = {at.x + (i % 2 * 2 - 1) * margin, at.y + (i / 2 * 2 - 1) * margin};
        if (!racer_is_road(tiles, racer_tile_under(corner)))
            return false;
    }
    return true;
}

/* Each tick is worth less the further the car points from the middle of the next tile. */
static int64_t score(void *context, const PfLeg *leg)
{
    const Driver *driver = context;
    const RacerState *state = leg->to;
    const PfGrid *tiles = driver->stage->tiles;
    if (!is_clear(tiles, state->at, driver->manner->margin))
        return PF_HOPELESS;

    const PfPoint aim = next_middle(driver->stage, state);
    const int32_t error = abs(racer_turn_between(state->heading, heading_toward(state->at, aim)));
    const int32_t penalty = 7 * error + (is_clear(tiles, state->at, HALF_TILE / 2) ? 0 : 25) +
                            (state->lap.has_cut ? 150 : 0);
    /* A held turn must not look better than going straight just for being longer. */
    return leg->from_score + WORTH_OF_A_TICK - penalty - (leg->is_change ? 6 : 0);
}

typedef struct {
    PfPoint at;
    int32_t heading;
    int32_t stretch; /* how much of the goal is done */
    RacerLap lap;
} Key;

static void make_key(void *context, const void *state_data, void *key)
{
    const RacerStage *stage = ((const Driver *)context)->stage;
    const RacerState *state = state_data;
    *(Key *)key =
        (Key){state->at, state->heading,
              stage->goal == RACER_LAPS ? state->laps_done : state->run.ticks / 32, state->lap};
}

static PfExploreEnd drive(PfInquiry *inquiry, const Manner *manner, RacerState *best)
{
    const RacerStage *stage = inquiry->stage;
    const size_t n_ticks =
        stage->goal == RACER_LAPS
            ? (size_t)stage->laps * (size_t)(stage->course.lap_length + 8) * TICKS_PER_TILE
            : (size_t)stage->ticks + 50;
    return pf_explore(inquiry,
                      &(PfExploration){
                          .moves = PF_MOVE_BIT(PF_MOVE_NONE) | pf_racer_kind.controls->moves,
                          .hold_ticks = manner->hold_ticks,
                          .keep_ticks = 1,
                          .max_states = MIN(n_ticks * manner->states_per_tick, MAX_STATES),
                          .key_size = sizeof(Key),
                          .make_key = make_key,
                          .score = score,
                          .context = &(Driver){stage, manner},
                          .best_state = best,
                      });
}

static PfVerdict solve_laps(PfInquiry *inquiry)
{
    if (drive(inquiry, &daring, NULL) == PF_EXPLORE_WON)
        return PF_BEATABLE;
    RacerState best;
    const PfVerdict verdict = pf_verdict_of(drive(inquiry, &reckless, &best));
    inquiry->is_inhuman = true;
    if (verdict == PF_UNBEATABLE)
        pf_problems_add_error(inquiry->problems, "no-line",
                              _("The car cannot get any further than here"),
                              pf_box_square(racer_tile_under(best.at), 1));
    return verdict;
}

static void report_short_run(const PfInquiry *inquiry, int32_t longest, PfPoint tile)
{
    const RacerStage *stage = inquiry->stage;
    RacerCourse course;
    racer_course_init(&course, stage->tiles, stage->start);
    racer_diagnose_road(&course, inquiry->problems);
    racer_course_clear(&course);

    g_autofree char *message = g_strdup_printf(
        /* Translators: a run is one try at a level. Both numbers count ticks of the clock. */
        ngettext("No run lasts more than %d tick, and the goal takes %d",
                 "No run lasts more than %d ticks, and the goal takes %d", (unsigned long)longest),
        longest, stage->ticks + 1);
    pf_problems_add_error(inquiry->problems, "run-too-short", message, pf_box_square(tile, 1))
        ->detail = longest;
}

/* `furthest` is where tidy driving got to. */
static PfVerdict solve_survival(PfInquiry *inquiry, const RacerState *furthest)
{
    /* Weaving makes a road last about a third longer. */
    const int32_t ticks = ((const RacerStage *)inquiry->stage)->ticks;
    const int32_t longest = racer_endure(inquiry, furthest->run.ticks * 4 / 3 > ticks);
    if (longest > 0 && longest <= ticks) {
        report_short_run(inquiry, longest, racer_tile_under(furthest->at));
        return PF_UNBEATABLE;
    }
    inquiry->is_inhuman = drive(inquiry, &daring, NULL) != PF_EXPLORE_WON;
    return longest > 0 || !inquiry->is_inhuman ? PF_BEATABLE : PF_UNKNOWN;
}

static PfVerdict solve(PfInquiry *inquiry)
{
    const RacerStage *stage = inquiry->stage;
    /* The rules count no lap where the arrows do not lead round. */
    if (stage->goal == RACER_LAPS && racer_diagnose_road(&stage->course, inquiry->problems))
        return PF_UNBEATABLE;
    RacerState furthest;
    if (drive(inquiry, &tidy, &furthest) == PF_EXPLORE_WON)
        return PF_BEATABLE;
    return stage->goal == RACER_LAPS ? solve_laps(inquiry) : solve_survival(inquiry, &furthest);
}

/* The bot knows the racing line, and steers for a point a little ahead on it. */
typedef struct {
    PfPath *line; /* a place for each tick */
    size_t nearest;
} Guide;

static void *guide_new(const void *stage, const PfReplay *proof, const void *start)
{
    Guide *guide = g_new0(Guide, 1);
    RacerState state = *(const RacerState *)start;
    PfReplayCursor cursor = {0};
    guide->line = pf_path_new();
    pf_path_append(guide->line, state.at);
    for (PfInput input;
         state.run.outcome == PF_RUNNING && pf_replay_next(proof, &cursor, &input);) {
        racer_rules.step(stage, &state, input, NULL);
        pf_path_append(guide->line, state.at);
    }
    return guide;
}

static void guide_free(void *guide)
{
    g_array_unref(((Guide *)guide)->line);
    g_free(guide);
}

static PfInput advise(const void *stage, void *guide_data, const void *state_data)
{
    enum {
        WINDOW = 14
    };
    Guide *guide = guide_data;
    const RacerState *state = state_data;
    const size_t last = guide->line->len - 1;
    const size_t around = state->run.ticks == 0 ? 0 : guide->nearest;
    guide->nearest = around;
    for (size_t i = around - MIN(around, WINDOW); i <= MIN(around + WINDOW, last); i++) {
        if (pf_point_distance(pf_path_at(guide->line, i), state->at) <
            pf_point_distance(pf_path_at(guide->line, guide->nearest), state->at))
            guide->nearest = i;
    }

    /* A car that has cut corners gets to the end of the line early, and goes on by the arrows. */
    const PfPoint aim = guide->nearest + LOOK_AHEAD_TICKS <= last
                            ? pf_path_at(guide->line, guide->nearest + LOOK_AHEAD_TICKS)
                            : next_middle(stage, state);
    const int32_t turn = racer_turn_between(state->heading, heading_toward(state->at, aim));
    return (PfInput){.move = turn < 0 ? PF_MOVE_LEFT : turn > 0 ? PF_MOVE_RIGHT : PF_MOVE_NONE};
}

static PfPoint spot(const void *stage G_GNUC_UNUSED, const void *state)
{
    return racer_in_px(((const RacerState *)state)->at);
}

const PfSolver racer_solver = {
    .solve = solve,
    .guide_new = guide_new,
    .guide_free = guide_free,
    .advise = advise,
    .spot = spot,
    .shows_line = true,
};
