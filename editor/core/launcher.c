#include "core/launcher.h"

#include "base/program.h"
#include "format/file.h"
#include "format/pack-json.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

#define PLAYER "playfield-player"

/* Beside the editor once they are installed, and in the next folder where they are built. */
static char *find_player(void)
{
    static const char *const places[] = {PLAYER, "../runtime/" PLAYER};
    g_autofree char *folder = pf_program_folder();
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *path = g_build_filename(folder, places[i], NULL);
        if (g_file_test(path, G_FILE_TEST_IS_EXECUTABLE))
            return g_steal_pointer(&path);
    }
    return g_strdup(PLAYER);
}

/* The folder is emptied when the user logs out, should the editor end before the player. */
static char *write_copy(PfPack *pack, GError **error)
{
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *name = g_strconcat(id, ".playfield.json", NULL);
    g_autofree char *path = g_build_filename(g_get_user_runtime_dir(), "playfield", name, NULL);
    g_autoptr(GString) text = pf_pack_to_text(pack);
    return pf_file_store(path, text->str, text->len, error) ? g_steal_pointer(&path) : NULL;
}

static void delete_copy(GObject *player G_GNUC_UNUSED, GAsyncResult *result G_GNUC_UNUSED,
                        void *path)
{
    g_unlink(path);
    g_free(path);
}

bool pf_launch_player(PfDocument *document, GError **error)
{
    const bool is_on_disk = pf_document_path(document) != NULL &&
                            !pf_document_is_modified(document) &&
                            !pf_document_is_outdated(document);
    g_autofree char *path = is_on_disk ? g_strdup(pf_document_path(document))
                                       : write_copy(pf_document_pack(document), error);
    if (path == NULL)
        return false;

    g_autofree char *program = find_player();
    g_autofree char *level =
        g_strconcat("--level=", pf_level_text(pf_document_level(document), PF_LEVEL_ID), NULL);
    g_autoptr(GSubprocess) player =
        g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, error, program, level, path, NULL);
    if (!is_on_disk && player != NULL)
        g_subprocess_wait_async(player, NULL, delete_copy, g_steal_pointer(&path));
    else if (!is_on_disk)
        g_unlink(path);
    return player != NULL;
}
