#include "model/replay.h"

#include "base/error.h"
#include "base/limits.h"

#include <glib/gi18n.h>
#include <string.h>

#define SPACES " \t\r\n"

enum {
    LONGEST_WORD = 40
};

static const char *const move_names[PF_N_MOVES] = {
    [PF_MOVE_NONE] = "none",   [PF_MOVE_UP] = "up",     [PF_MOVE_RIGHT] = "right",
    [PF_MOVE_DOWN] = "down",   [PF_MOVE_LEFT] = "left", [PF_MOVE_FIRE] = "fire",
    [PF_MOVE_POINT] = "point",
};

PfReplay *pf_replay_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(PfHold));
}

void pf_replay_append(PfReplay *replay, PfInput input, int32_t ticks)
{
    PfHold *last = replay->len > 0 ? &g_array_index(replay, PfHold, replay->len - 1) : NULL;
    if (last != NULL && last->input.move == input.move && last->input.x == input.x) {
        last->ticks += ticks;
        return;
    }
    const PfHold hold = {input, ticks};
    g_array_append_val(replay, hold);
}

bool pf_replay_next(const PfReplay *replay, PfReplayCursor *cursor, PfInput *input)
{
    if (cursor->hold == replay->len)
        return false;
    const PfHold *hold = &g_array_index(replay, PfHold, cursor->hold);
    *input = hold->input;
    if (++cursor->tick == hold->ticks)
        *cursor = (PfReplayCursor){.hold = cursor->hold + 1};
    return true;
}

/* Cuts `word` at `separator`, and returns what came after it, or NULL. */
static const char *cut_at(char *word, char separator)
{
    char *found = strchr(word, separator);
    if (found == NULL)
        return NULL;
    *found = '\0';
    return found + 1;
}

static bool parse_word(char *word, unsigned allowed, PfInput *input, guint64 *ticks)
{
    const char *count = cut_at(word, '*');
    const char *place = cut_at(word, ':');
    guint64 x = 0;
    *ticks = 1;
    if (count != NULL && !g_ascii_string_to_unsigned(count, 10, 1, G_MAXINT64, ticks, NULL))
        return false;
    if (place != NULL && !g_ascii_string_to_unsigned(place, 10, 0, PF_MAX_POINTER_X, &x, NULL))
        return false;

    for (PfMove move = 0; move < PF_N_MOVES; move++) {
        if ((allowed & PF_MOVE_BIT(move)) != 0 && g_str_equal(word, move_names[move])) {
            *input = (PfInput){move, (int32_t)x};
            return (move == PF_MOVE_POINT) == (place != NULL);
        }
    }
    return false;
}

/* `place` stands for the pointer's. */
static char *list_moves(unsigned allowed, const char *separator, const char *place)
{
    GString *names = g_string_new(NULL);
    for (PfMove move = 0; move < PF_N_MOVES; move++) {
        if (move == PF_MOVE_NONE || (allowed & PF_MOVE_BIT(move)) != 0)
            g_string_append_printf(names, "%s%s%s", names->len > 0 ? separator : "",
                                   move_names[move], move == PF_MOVE_POINT ? place : "");
    }
    return g_string_free(names, FALSE);
}

char *pf_replay_pattern(unsigned allowed)
{
    g_autofree char *names = list_moves(allowed, "|", ":[0-9]+");
    return g_strconcat("^\\s*((", names, ")(\\*0*[1-9][0-9]*)?(\\s+|$))*$", NULL);
}

static void refuse_word(const char *word, size_t length, size_t number, unsigned allowed,
                        GError **error)
{
    g_autofree char *names = list_moves(allowed, ", ", ":X");
    g_autofree char *shown = g_utf8_make_valid(word, (gssize)MIN(length, LONGEST_WORD));
    pf_fail(error, PF_ERROR_INVALID,
            /* Translators: a replay’s word: its number, its text, and a list of keywords. */
            _("word %zu is “%s”; expected an input (%s), then “*” and 1 or more ticks"), number,
            shown, names);
}

/* With no `replay`, it only checks them. */
static bool read_words(const char *text, unsigned allowed, PfReplay *replay, GError **error)
{
    guint64 total = 0;
    allowed |= PF_MOVE_BIT(PF_MOVE_NONE);

    text += strspn(text, SPACES);
    for (size_t number = 1; *text != '\0'; number++) {
        const size_t length = strcspn(text, SPACES);
        char word[LONGEST_WORD + 1] = "";
        memcpy(word, text, MIN(length, LONGEST_WORD));

        PfInput input;
        guint64 ticks;
        if (length > LONGEST_WORD || !parse_word(word, allowed, &input, &ticks)) {
            refuse_word(text, length, number, allowed, error);
            return false;
        }
        total += ticks;
        if (total > PF_MAX_REPLAY_TICKS) {
            pf_fail(error, PF_ERROR_LIMIT,
                    /* Translators: said of a replay. */
                    ngettext("longer than the limit of %d tick",
                             "longer than the limit of %d ticks", PF_MAX_REPLAY_TICKS),
                    PF_MAX_REPLAY_TICKS);
            return false;
        }
        if (replay != NULL)
            pf_replay_append(replay, input, (int32_t)ticks);
        text += length + strspn(text + length, SPACES);
    }
    return true;
}

PfReplay *pf_replay_parse(const char *text, unsigned allowed, GError **error)
{
    /* One that is past the limit is refused before the memory is spent. */
    if (!read_words(text, allowed, NULL, error))
        return NULL;
    PfReplay *replay = pf_replay_new();
    read_words(text, allowed, replay, NULL);
    return replay;
}

char *pf_replay_to_text(const PfReplay *replay)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < replay->len; i++) {
        const PfHold *hold = &g_array_index(replay, PfHold, i);
        g_string_append_printf(text, "%s%s", i > 0 ? " " : "", move_names[hold->input.move]);
        if (hold->input.move == PF_MOVE_POINT)
            g_string_append_printf(text, ":%d", hold->input.x);
        g_string_append_printf(text, "*%d", hold->ticks);
    }
    return g_string_free(text, FALSE);
}
