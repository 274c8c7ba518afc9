#include "view/preferences.h"

#include "format/file.h"

#define PLAYER_GROUP "player"
#define KEYS_GROUP "keys"
#define KNOWN_KEY "controls-known"

static const struct {
    const char *key;
    int usual, max;
} numbers[PF_N_PREFERENCES] = {
    [PF_PREFERENCE_VOLUME] = {"volume", 80, 100},
    [PF_PREFERENCE_MUTED] = {"muted", 0, 1},
    [PF_PREFERENCE_GHOST] = {"ghost", 1, 1},
};

static char *find_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "playfield", "preferences.ini", NULL);
}

/* Read anew each time, since other windows write it too. Empty if there is no file yet. */
static GKeyFile *load(void)
{
    g_autofree char *path = find_path();
    GKeyFile *file = g_key_file_new();
    g_key_file_load_from_file(file, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
    return file;
}

static void store(GKeyFile *file)
{
    size_t size = 0;
    g_autofree char *text = g_key_file_to_data(file, &size, NULL);
    g_autofree char *path = find_path();
    g_autoptr(GError) error = NULL;
    if (!pf_file_store(path, text, size, &error))
        g_message("%s", error->message);
}

int pf_preferences_get(PfPreference which)
{
    g_autoptr(GKeyFile) file = load();
    g_autoptr(GError) absent = NULL;
    const int value = g_key_file_get_integer(file, PLAYER_GROUP, numbers[which].key, &absent);
    return absent != NULL ? numbers[which].usual : CLAMP(value, 0, numbers[which].max);
}

void pf_preferences_set(PfPreference which, int value)
{
    g_autoptr(GKeyFile) file = load();
    g_key_file_set_integer(file, PLAYER_GROUP, numbers[which].key, value);
    store(file);
}

static bool get_flag(const PfKind *kind, const char *key, bool usual)
{
    g_autoptr(GKeyFile) file = load();
    g_autoptr(GError) absent = NULL;
    const bool is_on = g_key_file_get_boolean(file, kind->id, key, &absent);
    return absent != NULL ? usual : is_on;
}

static void set_flag(const PfKind *kind, const char *key, bool is_on)
{
    g_autoptr(GKeyFile) file = load();
    g_key_file_set_boolean(file, kind->id, key, is_on);
    store(file);
}

unsigned pf_preferences_get_switches(const PfKind *kind, bool is_calm)
{
    unsigned switches = 0;
    for (size_t i = 0; i < kind->controls->n_switches; i++) {
        const PfSwitch *choice = &kind->controls->switches[i];
        const bool usual = choice->is_on_at_first || (is_calm && choice->is_calming);
        switches |= (unsigned)get_flag(kind, choice->id, usual) << i;
    }
    return switches;
}

void pf_preferences_set_switch(const PfKind *kind, size_t index, bool is_on)
{
    set_flag(kind, kind->controls->switches[index].id, is_on);
}

bool pf_preferences_knows_game(const PfKind *kind)
{
    return get_flag(kind, KNOWN_KEY, false);
}

void pf_preferences_learn_game(const PfKind *kind)
{
    set_flag(kind, KNOWN_KEY, true);
}

GStrv pf_preferences_get_keys(const char *binding)
{
    g_autoptr(GKeyFile) file = load();
    return g_key_file_get_string_list(file, KEYS_GROUP, binding, NULL, NULL);
}

void pf_preferences_set_keys(const char *binding, const char *const *names)
{
    g_autoptr(GKeyFile) file = load();
    g_key_file_set_string_list(file, KEYS_GROUP, binding, names, g_strv_length((char **)names));
    store(file);
}

void pf_preferences_forget_keys(void)
{
    g_autoptr(GKeyFile) file = load();
    g_key_file_remove_group(file, KEYS_GROUP, NULL);
    store(file);
}
