#include "core/edition.h"

#include "base/error.h"
#include "format/file.h"
#include "format/pack-json.h"

#include <glib/gi18n.h>

static PfEdition *edition_new(PfPack *pack, const char *path, const char *stamp)
{
    PfEdition *edition = g_new(PfEdition, 1);
    *edition = (PfEdition){pf_pack_ref(pack), g_strdup(path), g_strdup(stamp)};
    return edition;
}

PfEdition *pf_edition_read(const char *path, GError **error)
{
    g_autofree char *stamp = pf_file_stamp(path);
    g_autoptr(PfPack) pack = pf_pack_load(path, error);
    return pack != NULL ? edition_new(pack, path, stamp) : NULL;
}

static bool check_unchanged(const char *path, const char *old_stamp, GError **error)
{
    g_autofree char *stamp = pf_file_stamp(path);
    return g_strcmp0(stamp, old_stamp) == 0 ||
           pf_fail(error, PF_ERROR_FILE, _("Another program changed the file meanwhile."));
}

PfEdition *pf_edition_write(PfPack *pack, const GString *text, const char *path,
                            const char *old_stamp, GError **error)
{
    if (!check_unchanged(path, old_stamp, error) || !pf_pack_write(text, path, error))
        return NULL;
    g_autofree char *stamp = pf_file_stamp(path);
    return edition_new(pack, path, stamp);
}

void pf_edition_free(PfEdition *edition)
{
    pf_pack_unref(edition->pack);
    g_free(edition->path);
    g_free(edition->stamp);
    g_free(edition);
}
