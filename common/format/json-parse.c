#include "format/json-parse.h"

#include "base/error.h"
#include "base/limits.h"
#include "model/scan.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_tokener, json_tokener_free)

typedef struct {
    const char *start, *at, *end;
    size_t n_values;
    size_t depth;
    GHashTable *keys[PF_MAX_JSON_DEPTH + 1]; /* seen in the object that is open at each depth */
    GError **error;
} Screen;

static bool place_error(const char *start, const char *at, GError **error)
{
    size_t line = 1, column = 1;
    for (const char *byte = start; byte < at; byte++) {
        const bool starts_character = (*byte & 0xc0) != 0x80;
        line += *byte == '\n';
        column = *byte == '\n' ? 1 : column + starts_character;
    }
    return pf_error_name_place(error, line, column);
}

static bool refuse(const Screen *screen, const char *at, const char *reason)
{
    pf_fail(screen->error, PF_ERROR_INVALID, "%s", reason);
    return place_error(screen->start, at, screen->error);
}

static const char *skip_space(const char *at, const char *end)
{
    while (at < end && g_ascii_isspace(*at))
        at++;
    return at;
}

static bool count_value(Screen *screen, const char *at)
{
    if (++screen->n_values <= PF_MAX_JSON_VALUES)
        return true;
    pf_fail(screen->error, PF_ERROR_LIMIT,
            ngettext("more than the limit of %d JSON value",
                     "more than the limit of %d JSON values", PF_MAX_JSON_VALUES),
            PF_MAX_JSON_VALUES);
    return place_error(screen->start, at, screen->error);
}

/* The UTF-16 unit of a \u escape at `at`, or -1 if there is none. */
static int escaped_unit(const char *at, const char *end)
{
    if (end - at < 6 || at[0] != '\\' || at[1] != 'u')
        return -1;
    int unit = 0;
    for (int i = 2; i < 6 && unit >= 0; i++)
        unit = g_ascii_isxdigit(at[i]) ? unit * 16 + g_ascii_xdigit_value(at[i]) : -1;
    return unit;
}

static bool skip_escape(Screen *screen)
{
    const int unit = escaped_unit(screen->at, screen->end);
    const bool is_pair = unit >= 0xd800 && unit < 0xdc00 &&
                         (escaped_unit(screen->at + 6, screen->end) & ~0x3ff) == 0xdc00;
    if (unit == 0 || (unit >= 0xd800 && unit < 0xe000 && !is_pair))
        /* Translators: an escape is a sequence such as \u0000 in a JSON string. */
        return refuse(screen, screen->at, _("this escape is not a character of text"));
    screen->at += is_pair ? 12 : MIN(2, screen->end - screen->at);
    return true;
}

/* Keys are compared as json-c will see them, with their escapes resolved. */
static char *decode_key(const char *quoted, size_t size)
{
    g_autofree char *source = g_strndup(quoted, size);
    if (strchr(source, '\\') == NULL)
        return g_strndup(quoted + 1, size - 2);
    g_autoptr(json_object) key = json_tokener_parse(source);
    return g_strdup(key != NULL ? json_object_get_string(key) : source);
}

static bool note_key(Screen *screen, const char *quoted)
{
    GHashTable **keys = &screen->keys[screen->depth];
    if (*keys == NULL)
        *keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (!g_hash_table_add(*keys, decode_key(quoted, (size_t)(screen->at - quoted))))
        return refuse(screen, quoted, _("this key is repeated; expected each key once"));
    /* Keys without values would otherwise fill the table unchecked. */
    return g_hash_table_size(*keys) <= screen->n_values || count_value(screen, quoted);
}

static bool screen_string(Screen *screen)
{
    const char *opening = screen->at++;
    for (;;) {
        const char *at = screen->at;
        while (at < screen->end && *at != '"' && *at != '\\' && (unsigned char)*at >= ' ')
            at++;
        screen->at = at;
        if (at == screen->end || (unsigned char)*at < ' ')
            return refuse(screen, at, _("expected a closing quote"));
        if (*at == '"')
            break;
        if (!skip_escape(screen))
            return false;
    }
    const char *next = skip_space(++screen->at, screen->end);
    return next < screen->end && *next == ':' ? note_key(screen, opening)
                                              : count_value(screen, opening);
}

static bool skip_digits(const char **at)
{
    const size_t count = strspn(*at, "0123456789");
    *at += count;
    return count > 0;
}

static bool is_number(const char *word)
{
    const char *at = word + (word[0] == '-');
    bool is_valid = !(at[0] == '0' && g_ascii_isdigit(at[1])) && skip_digits(&at);
    if (is_valid && *at == '.') {
        at++;
        is_valid = skip_digits(&at);
    }
    if (is_valid && g_ascii_tolower(*at) == 'e') {
        at += at[1] == '+' || at[1] == '-' ? 2 : 1;
        is_valid = skip_digits(&at);
    }
    return is_valid && *at == '\0';
}

/* json-c keeps the text of other numbers, but clamps whole ones to 64 bits. */
static bool is_kept_exactly(const char *number)
{
    if (strpbrk(number, ".eE") != NULL)
        return true;
    return number[0] == '-' ? g_ascii_string_to_signed(number, 10, G_MININT64, 0, NULL, NULL)
                            : g_ascii_string_to_unsigned(number, 10, 0, G_MAXUINT64, NULL, NULL);
}

static bool screen_word(Screen *screen)
{
    static const char *const literals[] = {"true", "false", "null", NULL};
    const char *first = screen->at;
    while (screen->at < screen->end && (g_ascii_isalnum(*screen->at) || strchr("+-.", *screen->at)))
        screen->at++;

    g_autofree char *word = g_strndup(first, (size_t)(screen->at - first));
    if (!g_strv_contains(literals, word)) {
        if (!is_number(word))
            return refuse(screen, first, _("expected a JSON value, or text in double quotes"));
        if (!is_kept_exactly(word))
            return refuse(screen, first, _("expected a number that fits in 64 bits"));
    }
    return count_value(screen, first);
}

static bool screen_opening(Screen *screen)
{
    if (screen->depth == PF_MAX_JSON_DEPTH) {
        pf_fail(screen->error, PF_ERROR_LIMIT, _("nested deeper than the limit of %d"),
                PF_MAX_JSON_DEPTH);
        return place_error(screen->start, screen->at, screen->error);
    }
    screen->depth++;
    g_clear_pointer(&screen->keys[screen->depth], g_hash_table_unref);
    return count_value(screen, screen->at++);
}

static bool screen_token(Screen *screen)
{
    switch (*screen->at) {
    case '"':
        return screen_string(screen);
    case '{':
    case '[':
        return screen_opening(screen);
    case '}':
    case ']':
        screen->depth -= screen->depth > 0;
        screen->at++;
        return true;
    case ',':
    case ':':
    case ' ':
    case '\t':
    case '\r':
    case '\n':
        screen->at++;
        return true;
    default:
        return screen_word(screen);
    }
}

bool pf_json_screen(const char *text, size_t size, GError **error)
{
    Screen screen = {.start = text, .at = text, .end = text + size, .error = error};
    const char *invalid = NULL;
    if (!g_utf8_validate_len(text, size, &invalid))
        return refuse(&screen, invalid, _("expected UTF-8 text"));

    bool is_fine = true;
    while (is_fine && screen.at < screen.end)
        is_fine = screen_token(&screen);
    for (size_t i = 0; i < G_N_ELEMENTS(screen.keys); i++)
        g_clear_pointer(&screen.keys[i], g_hash_table_unref);
    return is_fine;
}

/* json-c's own descriptions are in English only. */
static const char *describe_fault(enum json_tokener_error fault)
{
    switch (fault) {
    case json_tokener_continue:
        return _("the file ends early; expected more JSON");
    case json_tokener_error_parse_array:
        return _("not valid JSON: expected “,” or “]”");
    case json_tokener_error_parse_object_value_sep:
        return _("not valid JSON: expected “,” or “}”");
    case json_tokener_error_parse_object_key_name:
        return _("not valid JSON: expected a key in double quotes");
    case json_tokener_error_parse_object_key_sep:
        return _("not valid JSON: expected “:” after the key");
    default:
        return _("not valid JSON: unexpected character");
    }
}

json_object *pf_json_parse(GBytes *bytes, GError **error)
{
    const char *data = g_bytes_get_size(bytes) > 0 ? g_bytes_get_data(bytes, NULL) : "";
    const PfSpan span =
        pf_span_skip_byte_order_mark((PfSpan){data, data + g_bytes_get_size(bytes)});
    const char *text = span.at;
    const size_t size = pf_span_length(span);
    if (!pf_json_screen(text, size, error))
        return NULL;

    const char *first = skip_space(text, text + size);
    if (first == text + size || *first != '{') {
        pf_fail(error, PF_ERROR_INVALID, _("expected a JSON object, which starts with “{”"));
        place_error(text, first, error);
        return NULL;
    }

    /* json-c counts the innermost values as a level of their own. */
    g_autoptr(json_tokener) tokener = json_tokener_new_ex(PF_MAX_JSON_DEPTH + 1);
    json_tokener_set_flags(tokener, JSON_TOKENER_STRICT);
    json_object *root = json_tokener_parse_ex(tokener, text, (int)size);
    if (root != NULL)
        return root;

    const enum json_tokener_error cause = json_tokener_get_error(tokener);
    if (cause == json_tokener_success)
        pf_fail(error, PF_ERROR_LIMIT, "%s", g_strerror(ENOMEM));
    else
        pf_fail(error, PF_ERROR_INVALID, "%s", describe_fault(cause));
    place_error(text, text + json_tokener_get_parse_end(tokener), error);
    return NULL;
}
