#include "view/hud.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#define PANEL_COLOR UINT32_C(0xff0c0e14)
#define GROOVE_COLOR UINT32_C(0xff2a3040)
#define FAINT_COLOR UINT32_C(0xff98a1b5)

/* A label over a value, at one end of `room`, which it then takes up. */
static void draw_figure(cairo_t *cr, PfRect *room, double unit, double align, const char *label,
                        const char *value)
{
    const PfLettering small = {0.8 * unit, FAINT_COLOR, false, align};
    const PfLettering large = {1.35 * unit, PF_COLOR_CHALK, true, align};
    const PfRect upper = {room->x, room->y + 0.3 * unit, room->width, 1.1 * unit};
    const PfRect lower = {room->x, room->y + 1.3 * unit, room->width, 1.7 * unit};
    const double label_width = pf_lettering_draw(cr, &small, label, upper);
    const double value_width = pf_lettering_draw(cr, &large, value, lower);
    const double used = MAX(label_width, value_width) + 1.8 * unit;
    room->x += align == 0 ? used : 0;
    room->width -= used;
}

static void draw_readout(cairo_t *cr, PfRect *room, double unit, PfReadout readout)
{
    g_autofree char *value = NULL;
    if (readout.is_time)
        value = pf_format_time(readout.value, true);
    else if (readout.total != 0)
        value = g_strdup_printf("%" PRId64 " / %" PRId64, readout.value, readout.total);
    else
        value = g_strdup_printf("%" PRId64, readout.value);
    draw_figure(cr, room, unit, 0, readout.label, value);
}

char *pf_hud_format_result(PfLevel *level, const PfRun *run)
{
    const bool has_points = pf_level_kind(level)->has_points;
    g_autofree char *time = pf_format_time(run->ms, !has_points);
    if (!has_points)
        return g_steal_pointer(&time);
    const unsigned long points = (unsigned long)run->points;
    /* Translators: a time such as 01:07, then a score. */
    return g_strdup_printf(ngettext("%s · %lu point", "%s · %lu points", points), time, points);
}

static void draw_progress(cairo_t *cr, const PfStatus *status, PfRect bar, double unit)
{
    PfRect groove = {bar.x, bar.y + bar.height - unit / 3, bar.width, unit / 3};
    pf_fill_crisp(cr, groove, GROOVE_COLOR);
    groove.width *= CLAMP(status->progress, 0, 1);
    pf_fill_crisp(cr, groove, PF_COLOR_GOLD);
}

void pf_hud_draw_bar(cairo_t *cr, const PfPlay *play, const PfStatus *status, PfRect bar,
                     double unit)
{
    pf_fill_crisp(cr, bar, PANEL_COLOR);
    if (play->session == NULL)
        return;
    if (status->has_progress)
        draw_progress(cr, status, bar, unit);

    const PfRun *run = pf_session_state(play->session);
    PfRect room = {bar.x + unit, bar.y, bar.width - 2 * unit, bar.height};
    g_autofree char *time = pf_format_time(run->ms, false);
    draw_figure(cr, &room, unit, 0, _("Time"), time);
    if (pf_level_kind(play->level)->has_points)
        draw_readout(cr, &room, unit, (PfReadout){.label = _("Points"), .value = run->points});
    for (size_t i = 0; i < status->n_readouts; i++)
        draw_readout(cr, &room, unit, status->readouts[i]);

    if (play->time_to_beat >= 0) {
        g_autofree char *target = pf_format_time(play->time_to_beat, true);
        draw_figure(cr, &room, unit, 1, _("Time to beat"), target);
    }
    if (play->best.outcome == PF_WON) {
        g_autofree char *best = pf_format_time(play->best.ms, true);
        draw_figure(cr, &room, unit, 1, _("Your best"), best);
    }
    if (play->last.outcome != PF_RUNNING) {
        g_autofree char *result = pf_hud_format_result(play->level, &play->last);
        draw_figure(cr, &room, unit, 1,
                    play->last.outcome == PF_WON ? _("Last game: won") : _("Last game: lost"),
                    result);
    }
}

/* At the right end of `room`, which it then takes up. A key that does not fit is left out. */
static void draw_key(cairo_t *cr, PfRect *room, double unit, const PfBinding *binding, bool is_on)
{
    const guint key = binding->keys[binding->keys[0] == 0];
    const PfLettering cap = {0.8 * unit, is_on ? PANEL_COLOR : PF_COLOR_CHALK, true, 0.5};
    const PfLettering words = {0.85 * unit, FAINT_COLOR, false, 1};
    g_autofree char *name = key != 0 ? pf_key_label(key) : g_strdup("");
    g_autoptr(PangoLayout) name_layout = pf_lettering_layout(&cap, name, 8 * unit);
    g_autoptr(PangoLayout) layout = pf_lettering_layout(&words, _(binding->label), 20 * unit);
    const double cap_width = MAX(pf_lettering_width(name_layout) + 0.5 * unit, 1.3 * unit);
    const double used = pf_lettering_width(layout) + cap_width + 0.4 * unit;
    if (used > room->width || key == 0)
        return;

    const PfRect box = {room->x + room->width - used, room->y + (room->height - 1.3 * unit) / 2,
                        cap_width, 1.3 * unit};
    pf_fill_crisp(cr, box, is_on ? PF_COLOR_GOLD : GROOVE_COLOR);
    pf_lettering_show(cr, &cap, name_layout, box);
    pf_lettering_show(cr, &words, layout, *room);
    room->width -= used + unit;
}

static bool is_lit(const PfPlay *play, const PfBinding *binding)
{
    if (binding->command == PF_COMMAND_SWITCH)
        return pf_switch_is_on(play->switches, binding->which);
    return (binding->command == PF_COMMAND_ANSWER && play->shows_answer) ||
           (binding->command == PF_COMMAND_PAUSE && play->phase == PF_PHASE_PAUSED);
}

/* A game's own words name the usual keys. */
static bool steers_as_usual(const PfBindings *bindings)
{
    for (size_t i = 0; i < bindings->len; i++) {
        const PfBinding *binding = pf_bindings_at(bindings, i);
        if (binding->command == PF_COMMAND_MOVE && binding->is_rebound)
            return false;
    }
    return true;
}

/* At the left end of `room`, which it then takes up. */
static void draw_words(cairo_t *cr, PfRect *room, const PfLettering *style, const char *text)
{
    const double used = pf_lettering_draw(cr, style, text, *room) + style->size;
    room->x += used;
    room->width -= used;
}

void pf_hud_draw_footer(cairo_t *cr, const PfPlay *play, PfRect footer, double unit)
{
    const PfKind *kind = pf_level_kind(play->level);
    const PfLettering call = {unit, PF_COLOR_GOLD, true, 0};
    pf_fill_crisp(cr, footer, PANEL_COLOR);
    if (play->session == NULL)
        return;

    PfRect room = {footer.x + unit, footer.y, footer.width - 2 * unit, footer.height};
    if (play->script != NULL)
        draw_words(cr, &room, &call,
                   play->script_kind == PF_SCRIPT_PROOF ? _("The proof") : _("Replay"));
    if (play->phase == PF_PHASE_READY)
        draw_words(cr, &room, &call, _("Press any key to start"));
    if (play->phase == PF_PHASE_READY && steers_as_usual(play->bindings))
        draw_words(cr, &room, &(PfLettering){0.9 * unit, PF_COLOR_CHALK, false, 0},
                   _(kind->controls->help));
    for (size_t i = play->bindings->len; i-- > 0;) {
        const PfBinding *binding = pf_bindings_at(play->bindings, i);
        if (binding->command != PF_COMMAND_MOVE && pf_binding_applies(binding, kind))
            draw_key(cr, &room, unit, binding, is_lit(play, binding));
    }
}

static const char *headline(const PfPlay *play)
{
    switch (play->phase) {
    case PF_PHASE_BROKEN:
        return _("This level cannot start");
    case PF_PHASE_READY:
        return play->has_just_lost ? _("Lost. Try again!") : _("Ready");
    case PF_PHASE_RUNNING:
        return _("Running");
    case PF_PHASE_PAUSED:
        return _("Paused");
    case PF_PHASE_ENDED:
        break;
    }
    if (play->script != NULL)
        return play->script_kind == PF_SCRIPT_PROOF ? _("That is the proof")
                                                    : _("That was the replay");
    return pf_play_has_won(play) ? _("You won!") : _("Game over");
}

static char *detail(const PfPlay *play)
{
    if (play->phase == PF_PHASE_BROKEN)
        return g_strdup(play->failure);
    return pf_hud_format_result(play->level, pf_session_state(play->session));
}

static const char *prompt(const PfPlay *play)
{
    if (play->phase == PF_PHASE_PAUSED)
        return _("Press any key to go on");
    if (pf_play_offers_next(play))
        return _("Enter leads to the next level");
    return play->phase == PF_PHASE_ENDED ? _("Enter plays again") : _("Esc goes back");
}

static void draw_notice(cairo_t *cr, const PfPlay *play, PfRect area, double unit)
{
    const double width = MIN(26 * unit, area.width - unit), height = 9 * unit;
    const PfRect panel = {area.x + (area.width - width) / 2, area.y + (area.height - height) / 2,
                          width, height};
    const PfColor color = pf_play_has_won(play) ? PF_COLOR_GOLD : PF_COLOR_CHALK;
    g_autofree char *second_line = detail(play);

    pf_fill_rounded(cr, panel, unit, pf_color_fade(PANEL_COLOR, 0.92));
    PfRect line = {panel.x + unit, panel.y + unit, panel.width - 2 * unit, 3 * unit};
    pf_lettering_draw(cr, &(PfLettering){2 * unit, color, true, 0.5}, headline(play), line);
    line.y += 2.4 * unit;
    pf_lettering_draw(cr, &(PfLettering){1.05 * unit, PF_COLOR_CHALK, false, 0.5}, second_line,
                      line);
    line.y += 2.1 * unit;
    pf_lettering_draw(cr, &(PfLettering){0.9 * unit, FAINT_COLOR, false, 0.5}, prompt(play), line);
}

static void draw_sign(cairo_t *cr, const char *text, PfRect area, double unit)
{
    const PfLettering style = {1.3 * unit, PF_WHITE, true, 0.5};
    g_autoptr(PangoLayout) layout = pf_lettering_layout(&style, text, area.width - 4 * unit);
    const double width = pf_lettering_width(layout) + 2.4 * unit;
    const PfRect sign = {area.x + (area.width - width) / 2, area.y + unit, width, 2.6 * unit};
    pf_fill_rounded(cr, sign, 1.3 * unit, pf_color_darken(PF_COLOR_RED, 30));
    pf_lettering_show(cr, &style, layout, sign);
}

void pf_hud_draw_notices(cairo_t *cr, const PfPlay *play, const PfStatus *status, PfRect area,
                         double unit)
{
    const bool has_halted = play->phase != PF_PHASE_READY && play->phase != PF_PHASE_RUNNING;
    if (has_halted && play->has_own_notices)
        return;
    if (has_halted)
        draw_notice(cr, play, area, unit);
    else if (play->shows_answer && play->has_no_answer)
        draw_sign(cr, _("There is no way to the goal from here"), area, unit);
    else if (status->sign != NULL)
        draw_sign(cr, status->sign, area, unit);
    else if (play->phase == PF_PHASE_READY && play->has_just_lost)
        draw_sign(cr, headline(play), area, unit);
}

char *pf_hud_describe(const PfPlay *play)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, pf_level_title(play->level), headline(play), NULL);
    if (pf_play_is_over(play)) {
        g_autofree char *text = detail(play);
        g_strv_builder_add(builder, text);
    } else if (play->phase == PF_PHASE_READY && play->last.outcome != PF_RUNNING) {
        g_autofree char *result = pf_hud_format_result(play->level, &play->last);
        g_autofree char *text = g_strdup_printf(_("Last game: %s"), result);
        g_strv_builder_add(builder, text);
    }
    g_auto(GStrv) parts = g_strv_builder_end(builder);
    return g_strjoinv("\n", parts);
}
