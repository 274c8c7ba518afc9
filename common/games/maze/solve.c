#include "games/maze/solve.h"

#include "base/search.h"
#include "engine/explore.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
    HAND_TICKS = 5,
    FIRST_TRY_STATES = 12000, /* besides those that the way's length calls for */
    MAX_STATES = 600000,
    FORESIGHT_TICKS = 25,
};

typedef struct {
    const MazeStage *stage;
    const PfWave *wave;
    int32_t blur; /* px within which places count as one; 0 where the search must be exact */
} Explorer;

/* Ground gained counts for much, and time for a little, so that waiting is tried where it helps. */
static int64_t score(void *context, const PfLeg *leg)
{
    const Explorer *explorer = context;
    const MazeState *from = leg->from, *to = leg->to;
    return leg->from_score + 8 * pf_wave_gain(explorer->wave, from->at, to->at) -
           leg->ticks * explorer->stage->speed - (leg->is_change ? 2 : 0);
}

typedef struct {
    PfPoint at;
    uint8_t way, way_before, is_moving;
    int32_t turn_age;
    MazePatrol patrols[];
} Key;

static void make_key(void *context, const void *state_data, void *key_data)
{
    const Explorer *explorer = context;
    const MazeState *state = state_data;
    Key *key = key_data;
    const int32_t blur = MAX(explorer->blur, 1);
    key->at = (PfPoint){state->at.x / blur, state->at.y / blur};
    memcpy(key->patrols, state->patrols, explorer->stage->n_patrols * sizeof(MazePatrol));
    key->way = (uint8_t)state->way;
    if (explorer->blur > 0)
        return;
    key->way_before = (uint8_t)state->way_before;
    key->is_moving = (uint8_t)state->is_moving;
    key->turn_age = state->way_before != PF_MOVE_NONE ? state->turn_age : 0;
}

static PfExploreEnd explore(PfInquiry *inquiry, Explorer explorer, int32_t ticks, size_t max_states,
                            MazeState *best)
{
    /* Before the first key the runner stands still, and after it "none" is the last key again. */
    return pf_explore(inquiry,
                      &(PfExploration){
                          .moves = pf_maze_kind.controls->moves |
                                   (explorer.stage->n_patrols > 0 ? PF_MOVE_BIT(PF_MOVE_NONE) : 0),
                          .hold_ticks = ticks,
                          .keep_ticks = explorer.stage->n_patrols > 0 ? ticks : 1,
                          .max_states = max_states,
                          .key_size = sizeof(Key) + explorer.stage->n_patrols * sizeof(MazePatrol),
                          .make_key = make_key,
                          .score = score,
                          .context = &explorer,
                          .best_state = best,
                      });
}

/* With each key held for as long as a hand would. */
static bool runs_by_hand(PfInquiry *inquiry, const PfWave *wave, int64_t max_states)
{
    const MazeStage *stage = inquiry->stage;
    const int32_t ticks =
        CLAMP(120 / stage->speed, 1, HAND_TICKS); /* a leg that the wave can measure */
    const Explorer explorer = {stage, wave, stage->n_patrols > 0 ? 1 + stage->size / 4 : 1};
    return explore(inquiry, explorer, ticks, (size_t)max_states, NULL) == PF_EXPLORE_WON;
}

/* With patrols, or at more than a px a tick, not every route can be run. */
static PfVerdict solve_in_time(PfInquiry *inquiry, const PfWave *wave)
{
    const MazeStage *stage = inquiry->stage;
    if (stage->n_patrols > 0 && maze_prove_blockade(inquiry))
        return PF_UNBEATABLE;
    if (stage->n_patrols > 0 && runs_by_hand(inquiry, wave, MAX_STATES / 3)) {
        inquiry->is_inhuman = false;
        return PF_BEATABLE;
    }

    g_autofree MazeState *best = g_malloc(inquiry->state_size);
    const PfVerdict verdict =
        pf_verdict_of(explore(inquiry, (Explorer){stage, wave, 0}, 1, MAX_STATES, best));
    if (verdict == PF_UNBEATABLE)
        pf_problems_add_error(inquiry->problems, "no-line",
                              stage->n_patrols > 0
                                  ? _("The runner is caught wherever it goes")
                                  : _("The runner is too fast to take the turn near here"),
                              pf_box_square(best->at, stage->size));
    return verdict;
}

/* Makes a route the proof, as a runner of 1 px a tick would take it, and returns its length. */
static int64_t propose_route(PfInquiry *inquiry, const PfPath *route)
{
    int64_t length = 0;
    for (size_t i = 1; i < route->len; i++) {
        const PfPoint from = pf_path_at(route, i - 1), to = pf_path_at(route, i);
        const int32_t ticks = pf_point_distance(from, to);
        pf_replay_append(inquiry->proof,
                         (PfInput){.move = pf_direction_move(pf_direction_toward(from, to))},
                         ticks);
        inquiry->is_inhuman |= ticks < HAND_TICKS && i + 1 < route->len;
        length += ticks;
    }
    return length;
}

static PfVerdict solve(PfInquiry *inquiry)
{
    const MazeStage *stage = inquiry->stage;
    const PfPoint start = ((const MazeState *)inquiry->start)->at;
    g_autoptr(PfWave) wave =
        pf_wave_new(stage->room, maze_corners_touching(stage->goal, stage->size), NULL);
    g_autoptr(PfPath) route = pf_wave_route(wave, start);
    if (route == NULL) {
        maze_diagnose_walls(stage, start, inquiry->problems);
        return PF_UNBEATABLE;
    }

    const int64_t length = propose_route(inquiry, route);
    const bool runs_any_route = stage->n_patrols == 0 && stage->speed == 1;
    inquiry->shortest = stage->n_patrols == 0 ? length : -1;
    /* A runner of 1 px is forgiven no turn, so no other way of running it is any easier. */
    if (runs_any_route && (!inquiry->is_inhuman || stage->size == 1))
        return PF_BEATABLE;
    inquiry->is_inhuman = !runs_by_hand(inquiry, wave, FIRST_TRY_STATES + 8 * length);
    return runs_any_route || !inquiry->is_inhuman ? PF_BEATABLE : solve_in_time(inquiry, wave);
}

/* The bot knows the way. It tries each key in its head, and takes the best that is safe. */
typedef struct {
    PfWave *wave;
    MazeState *trial;
} Guide;

static void *guide_new(const void *stage_data, const PfReplay *proof G_GNUC_UNUSED,
                       const void *start G_GNUC_UNUSED)
{
    const MazeStage *stage = stage_data;
    Guide *guide = g_new(Guide, 1);
    guide->wave = pf_wave_new(stage->room, maze_corners_touching(stage->goal, stage->size), NULL);
    guide->trial = g_malloc(maze_rules.state_size(stage));
    return guide;
}

static void guide_free(void *data)
{
    Guide *guide = data;
    g_free(guide->wave);
    g_free(guide->trial);
    g_free(guide);
}

static bool is_near_patrol(const MazeStage *stage, const MazeState *state)
{
    for (size_t i = 0; i < stage->n_patrols; i++) {
        const MazePatrol *patrol = &state->patrols[i];
        const int32_t closing = stage->speed + MAX(abs(patrol->step.x), abs(patrol->step.y));
        if (pf_box_overlaps(pf_box_grow(patrol->box, closing * FORESIGHT_TICKS),
                            pf_box_square(state->at, stage->size)))
            return true;
    }
    return false;
}

static int32_t rate_key(const MazeStage *stage, const Guide *guide, const MazeState *state,
                        PfMove move, int32_t n_ticks)
{
    enum {
        DECISIVE = 10000
    };
    MazeState *trial = memcpy(guide->trial, state, maze_rules.state_size(stage));
    maze_rules.step(stage, trial, (PfInput){.move = move}, NULL);
    const int32_t gain =
        trial->run.outcome == PF_RUNNING ? pf_wave_gain(guide->wave, state->at, trial->at) : 0;
    for (int32_t tick = 1; tick < n_ticks && trial->run.outcome == PF_RUNNING; tick++)
        maze_rules.step(stage, trial, (PfInput){.move = move}, NULL);

    if (trial->run.outcome == PF_LOST)
        return trial->run.ticks - state->run.ticks - DECISIVE;
    return trial->run.outcome == PF_WON ? DECISIVE : 2 * gain + (move == state->way);
}

static PfInput advise(const void *stage, void *guide, const void *state)
{
    const int32_t n_ticks = is_near_patrol(stage, state) ? FORESIGHT_TICKS : 1;
    PfMove best = PF_MOVE_UP;
    int32_t best_rating = INT32_MIN;
    for (PfMove move = PF_MOVE_UP; move <= PF_MOVE_LEFT; move++) {
        const int32_t rating = rate_key(stage, guide, state, move, n_ticks);
        if (rating > best_rating) {
            best_rating = rating;
            best = move;
        }
    }
    return (PfInput){.move = best};
}

static PfPoint spot(const void *stage, const void *state)
{
    return pf_box_middle(
        pf_box_square(((const MazeState *)state)->at, ((const MazeStage *)stage)->size));
}

const PfSolver maze_solver = {
    .solve = solve,
    .guide_new = guide_new,
    .guide_free = guide_free,
    .advise = advise,
    .spot = spot,
    .shows_line = true,
};
