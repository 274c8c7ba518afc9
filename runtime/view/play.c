#include "view/play.h"

#include "engine/prove.h"

enum {
    LONGEST_FRAME_MS = 60, /* a stall slows the game rather than play it unseen */
    DEAF_MS = 300,         /* after a loss, so that a key meant for the run starts no new one */
    VICTORY_MS = 1800,
};

static const PfControls *controls_of(const PfPlay *play)
{
    return pf_level_kind(play->level)->controls;
}

static void enter(PfPlay *play, PfPhase phase)
{
    play->phase = phase;
    play->phase_ms = 0;
}

PfPlay *pf_play_new(PfLevel *level)
{
    g_autoptr(GError) error = NULL;
    PfPlay *play = g_new0(PfPlay, 1);
    play->level = pf_level_ref(level);
    play->stage = pf_stage_new(level, &error);
    if (play->stage == NULL)
        play->failure = g_strdup(error->message);
    else
        play->time_to_beat = pf_author_time(play->stage);
    pf_play_restart(play);
    return play;
}

void pf_play_free(PfPlay *play)
{
    g_clear_pointer(&play->answer, g_array_unref);
    g_clear_pointer(&play->script, g_array_unref);
    g_clear_pointer(&play->session, pf_session_free);
    g_clear_pointer(&play->stage, pf_stage_unref);
    pf_level_unref(play->level);
    g_free(play->failure);
    g_free(play);
}

void pf_play_restart(PfPlay *play)
{
    if (play->stage == NULL)
        return;
    if (play->phase == PF_PHASE_ENDED)
        play->last = *pf_session_state(play->session);
    g_clear_pointer(&play->session, pf_session_free);
    play->session = pf_session_new(play->stage);
    play->keys.n_presses = 0;
    play->entrance = PF_ENTRANCE_NONE;
    play->has_just_lost = false;
    if (play->script != NULL)
        pf_session_follow(play->session, play->script);
    enter(play, play->script != NULL ? PF_PHASE_RUNNING : PF_PHASE_READY);
}

void pf_play_watch(PfPlay *play, PfReplay *script)
{
    g_assert(play->script == NULL);
    play->script = g_array_ref(script);
    pf_play_restart(play);
}

static bool is_deaf(const PfPlay *play)
{
    return play->phase == PF_PHASE_READY && play->has_just_lost && play->phase_ms < DEAF_MS;
}

void pf_play_press(PfPlay *play, PfMove move)
{
    if ((play->phase == PF_PHASE_READY && !is_deaf(play)) || play->phase == PF_PHASE_PAUSED)
        enter(play, PF_PHASE_RUNNING);
    if (move != PF_MOVE_NONE)
        pf_keys_press(&play->keys, move);
    if (play->phase != PF_PHASE_RUNNING)
        play->keys.n_presses = 0;
}

void pf_play_pause(PfPlay *play)
{
    play->keys = (PfKeys){0};
    if (play->phase == PF_PHASE_RUNNING)
        enter(play, PF_PHASE_PAUSED);
}

bool pf_play_has_won(const PfPlay *play)
{
    return play->phase == PF_PHASE_ENDED && pf_session_state(play->session)->outcome == PF_WON;
}

bool pf_play_is_over(const PfPlay *play)
{
    return play->phase == PF_PHASE_ENDED || play->phase == PF_PHASE_BROKEN;
}

bool pf_play_offers_next(const PfPlay *play)
{
    return play->has_next && (play->phase == PF_PHASE_BROKEN || pf_play_has_won(play));
}

static bool leads_on(const PfPlay *play)
{
    return pf_play_has_won(play) && play->has_next && controls_of(play)->starts_from_map;
}

static void end_try(PfPlay *play, PfPlayNews *news)
{
    news->has_ended = true;
    news->result = *pf_session_state(play->session);
    news->inputs = news->result.outcome == PF_WON ? pf_session_replay(play->session) : NULL;
    enter(play, PF_PHASE_ENDED);
    if (news->result.outcome == PF_LOST && controls_of(play)->starts_from_map) {
        pf_play_restart(play);
        play->has_just_lost = true;
    }
}

PfPlayNews pf_play_advance(PfPlay *play, double ms)
{
    PfPlayNews news = {0};
    ms = CLAMP(ms, 0, LONGEST_FRAME_MS);
    play->phase_ms += ms;
    if (play->phase == PF_PHASE_RUNNING || play->phase == PF_PHASE_ENDED)
        pf_session_advance(play->session, ms, &play->keys, play->switches, &news.events);
    if (play->phase == PF_PHASE_RUNNING && pf_session_state(play->session)->outcome != PF_RUNNING)
        end_try(play, &news);
    news.wants_next = leads_on(play) && play->phase_ms >= VICTORY_MS;
    return news;
}

bool pf_play_is_moving(const PfPlay *play)
{
    switch (play->phase) {
    case PF_PHASE_READY:
        return is_deaf(play) ||
               (controls_of(play)->starts_from_map && play->entrance != PF_ENTRANCE_NONE &&
                play->phase_ms < PF_ENTRANCE_MS);
    case PF_PHASE_RUNNING:
        return true;
    case PF_PHASE_ENDED:
        return !pf_session_is_still(play->session) || leads_on(play);
    case PF_PHASE_BROKEN:
    case PF_PHASE_PAUSED:
        break;
    }
    return false;
}
