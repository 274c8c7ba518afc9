#include "view/preferences.h"

#include "format/file.h"

static char *find_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "playfield", "preferences.ini", NULL);
}

/* Empty if there is no file yet. */
static GKeyFile *load(void)
{
    g_autofree char *path = find_path();
    GKeyFile *file = g_key_file_new();
    g_key_file_load_from_file(file, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
    return file;
}

unsigned pf_preferences_get_switches(const PfKind *kind)
{
    g_autoptr(GKeyFile) file = load();
    unsigned switches = 0;
    for (size_t i = 0; i < kind->controls->n_switches; i++) {
        const PfSwitch *choice = &kind->controls->switches[i];
        const bool is_on = g_key_file_has_key(file, kind->id, choice->id, NULL)
                               ? g_key_file_get_boolean(file, kind->id, choice->id, NULL)
                               : choice->is_on_at_first;
        switches |= (unsigned)is_on << i;
    }
    return switches;
}

void pf_preferences_set_switch(const PfKind *kind, size_t index, bool is_on)
{
    g_autoptr(GKeyFile) file = load();
    g_key_file_set_boolean(file, kind->id, kind->controls->switches[index].id, is_on);

    size_t size = 0;
    g_autofree char *text = g_key_file_to_data(file, &size, NULL);
    g_autofree char *path = find_path();
    g_autoptr(GError) error = NULL;
    if (!pf_file_store(path, text, size, &error))
        g_message("%s", error->message);
}
