#include "format/replay-json.h"

#include "format/file.h"
#include "format/json-read.h"
#include "model/kind.h"

#include <glib/gi18n.h>

#define FORMAT_NAME "playfield-replay"

enum {
    FORMAT_VERSION = 1
};

static PfLevel *read_level(PfNode *root, PfPack *pack, GError **error)
{
    const PfNode node = pf_node_member(root, "level");
    const char *id = NULL;
    size_t index = 0;
    if (pf_node_get_text(&node, &id, NULL) && pf_pack_find(pack, id, &index))
        return pf_pack_level(pack, index);
    pf_node_expected(&node, error, _("the id of a level in the pack"));
    return NULL;
}

static PfReplay *read_replay(json_object *json, PfPack *pack, PfLevel **level, GError **error)
{
    PfNode root = pf_node_root(json);
    if (!pf_node_check_header(&root, FORMAT_NAME, FORMAT_VERSION, error))
        return NULL;
    *level = read_level(&root, pack, error);

    const PfNode inputs = pf_node_member(&root, "inputs");
    const char *text = NULL;
    if (*level == NULL || !pf_node_get_text(&inputs, &text, error))
        return NULL;
    PfReplay *replay = pf_replay_parse(text, pf_level_kind(*level)->controls->moves, error);
    if (replay == NULL)
        pf_node_place_error(&inputs, error);
    return replay;
}

PfReplay *pf_replay_load(const char *path, PfPack *pack, PfLevel **level, GError **error)
{
    g_autoptr(GBytes) text = pf_file_read(path, error);
    g_autoptr(json_object) json = text != NULL ? pf_json_parse(text, error) : NULL;
    PfReplay *replay = json != NULL ? read_replay(json, pack, level, error) : NULL;
    if (replay == NULL)
        pf_error_name_file(error, path);
    return replay;
}
