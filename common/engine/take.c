#include "engine/take.h"

void pf_take_clear(PfTake *take)
{
    g_clear_pointer(&take->inputs, g_array_unref);
}

PfTake pf_take_cut(const PfTake *take, size_t n_steps)
{
    const PfTake cut = {take->has_spot, take->spot, pf_replay_new()};
    for (size_t i = 0; take->inputs != NULL && i < take->inputs->len && n_steps > 0; i++) {
        const PfHold hold = g_array_index(take->inputs, PfHold, i);
        const size_t n_kept = MIN((size_t)hold.ticks, n_steps);
        pf_replay_append(cut.inputs, hold.input, (int32_t)n_kept);
        n_steps -= n_kept;
    }
    return cut;
}

PfStage *pf_take_stage(const PfTake *take, PfLevel *level, GError **error)
{
    return take->has_spot ? pf_stage_new_at(level, take->spot, error) : pf_stage_new(level, error);
}

static void note_moment(PfTrail *trail, PfStage *stage, const PfRun *state)
{
    pf_path_append(trail->spots, pf_level_kind(stage->level)->solver->spot(stage->data, state));
    g_array_append_val(trail->times, state->ms);
    trail->outcome = state->outcome;
}

PfTrail *pf_trail_new(const PfTake *take, PfLevel *level)
{
    PfTrail *trail = g_new(PfTrail, 1);
    *trail = (PfTrail){pf_path_new(), g_array_new(FALSE, FALSE, sizeof(int64_t)), PF_RUNNING};
    g_autoptr(PfStage) stage = pf_take_stage(take, level, NULL);
    if (stage == NULL)
        return trail;

    g_autofree PfRun *state = pf_stage_start(stage);
    PfReplayCursor cursor = {0};
    note_moment(trail, stage, state);
    for (PfInput input; take->inputs != NULL && state->outcome == PF_RUNNING &&
                        pf_replay_next(take->inputs, &cursor, &input);) {
        pf_stage_step(stage, state, input, NULL);
        note_moment(trail, stage, state);
    }
    return trail;
}

void pf_trail_free(PfTrail *trail)
{
    g_array_unref(trail->spots);
    g_array_unref(trail->times);
    g_free(trail);
}
