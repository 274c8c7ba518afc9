#include "format/bundled.h"

#include "format/pack-json.h"

#include <gio/gio.h>
#include <stdlib.h>

#define FOLDER "/app/playfield/packs/"

static int compare_names(const void *a, const void *b)
{
    return g_strcmp0(*(char *const *)a, *(char *const *)b);
}

GPtrArray *pf_bundled_packs_load(void)
{
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) names = g_resources_enumerate_children(FOLDER, 0, &error);
    g_assert_no_error(error);
    qsort(names, g_strv_length(names), sizeof *names, compare_names);

    GPtrArray *packs = g_ptr_array_new_with_free_func((GDestroyNotify)pf_pack_unref);
    for (char **name = names; *name != NULL; name++) {
        g_autofree char *path = g_strconcat(FOLDER, *name, NULL);
        g_autoptr(GBytes) text = g_resources_lookup_data(path, 0, NULL);
        g_ptr_array_add(packs, (void *)pf_pack_parse(text, &error));
        g_assert_no_error(error);
    }
    return packs;
}
