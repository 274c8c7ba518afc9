/* A map that Playfield wrote, back to its level. See format/tiled-terms.h. The properties and
 * objects are put together as a pack would hold them, so that the same reader checks them. */
#include "format/import/tiled.h"

#include "format/level-json.h"
#include "format/tiled-terms.h"
#include "games/games.h"

#include <glib/gi18n.h>
#include <math.h>

/* The member of that key and type, which is added if need be. */
static json_object *container(json_object *parent, const char *key, json_type type)
{
    json_object *member = json_object_object_get(parent, key);
    if (!json_object_is_type(member, type)) {
        member = type == json_type_array ? json_object_new_array() : json_object_new_object();
        json_object_object_add(parent, key, member);
    }
    return member;
}

static bool add_extras(json_object *record, const char *lines, GError **error)
{
    g_autofree char *members = g_strdelimit(g_strchomp(g_strdup(lines)), "\n", ',');
    g_autofree char *text = g_strconcat("{", members, "}", NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(json_object) extras = pf_json_parse(bytes, error);
    if (extras == NULL) {
        g_prefix_error(error, "%s: ", PF_TILED_EXTRAS);
        return false;
    }
    const struct json_object_iterator end = json_object_iter_end(extras);
    for (struct json_object_iterator at = json_object_iter_begin(extras);
         !json_object_iter_equal(&at, &end); json_object_iter_next(&at))
        json_object_object_add(record, json_object_iter_peek_name(&at),
                               json_object_get(json_object_iter_peek_value(&at)));
    return true;
}

/* A new reference. Tiled puts an opacity before a colour. */
static json_object *value_of(json_object *property)
{
    const char *text = pf_tiled_text(property, "value");
    if (!g_str_equal(pf_tiled_text(property, "type"), "color") || !g_str_is_ascii(text) ||
        strlen(text) != strlen("#aarrggbb"))
        return json_object_get(json_object_object_get(property, "value"));
    g_autofree char *color = g_strconcat("#", text + strlen("#aa"), NULL);
    return json_object_new_string(color);
}

static bool add_properties(json_object *record, json_object *holder, GError **error)
{
    for (size_t i = 0; i < pf_tiled_count(holder, "properties"); i++) {
        json_object *property = pf_tiled_item(holder, "properties", i);
        g_auto(GStrv) path = g_strsplit(pf_tiled_text(property, "name"), ".", 2);
        if (path[0] == NULL || g_str_equal(path[0], PF_TILED_KIND))
            continue;
        const char *key = path[1] != NULL ? path[1] : path[0];
        json_object *owner =
            path[1] != NULL ? container(record, path[0], json_type_object) : record;
        if (!g_str_equal(key, PF_TILED_EXTRAS))
            json_object_object_add(owner, key, value_of(property));
        else if (!add_extras(owner, pf_tiled_text(property, "value"), error))
            return false;
    }
    return true;
}

/* The cell nearest to an object's corner, along one axis. */
static json_object *position_of(json_object *object, const char *axis, const PfTiledMap *map,
                                const char *tile_size, int32_t origin)
{
    const double size = json_object_get_double(json_object_object_get(map->root, tile_size));
    const double px = json_object_get_double(json_object_object_get(object, axis));
    const double cell = round(px / MAX(size, 1)) - origin;
    return json_object_new_int64(fabs(cell) < INT32_MAX ? (int64_t)cell : INT32_MAX);
}

static bool add_object(json_object *level, json_object *object, PfSourceDraft *source,
                       const PfTiledMap *map, GError **error)
{
    const char *name = pf_tiled_text(object, "name");
    const PfGroupSpec *group = pf_schema_find_object(source->kind->schema, name);
    if (group == NULL ||
        (group->count == PF_COUNT_OPTIONAL && json_object_object_get_ex(level, name, NULL))) {
        pf_notes_add(source->notes, _("An object named “%s” was left out."), name);
        return true;
    }
    json_object *record = json_object_new_object();
    if (group->count == PF_COUNT_MANY)
        json_object_array_add(container(level, name, json_type_array), record);
    else
        json_object_object_add(level, name, record);
    json_object_object_add(record, pf_group_find_role(group, PF_ROLE_X)->key,
                           position_of(object, "x", map, "tilewidth", map->origin.x));
    json_object_object_add(record, pf_group_find_role(group, PF_ROLE_Y)->key,
                           position_of(object, "y", map, "tileheight", map->origin.y));
    return add_properties(record, object, error);
}

/* The level with one blank cell for its tiles. */
static PfLevel *read_all_but_tiles(PfSourceDraft *source, const PfTiledMap *map, GError **error)
{
    g_autoptr(json_object) level = json_object_new_object();
    json_object_object_add(level, "id", json_object_new_string(source->kind->id));
    bool is_read = add_properties(level, map->root, error);
    for (size_t i = 0; is_read && i < map->objects->len; i++)
        is_read = add_object(level, map->objects->pdata[i], source, map, error);
    if (!is_read)
        return NULL;

    const PfSchema *schema = source->kind->schema;
    for (size_t i = 0; i < schema->n_layers; i++)
        json_object_object_del(level, schema->layers[i].key);
    const char blank[] = {(char)pf_layer_blank(&schema->layers[0]), '\0'};
    json_object_array_add(container(level, schema->layers[0].key, json_type_array),
                          json_object_new_string(blank));
    json_object_object_add(level, "kind", json_object_new_string(source->kind->id));
    PfNode node = pf_node_root(level);
    return pf_level_from_json(&node, error);
}

/* From the ids of the tiles that belong on a layer to their cells. */
static GHashTable *read_legend(json_object *root, const PfLayerSpec *layer)
{
    GHashTable *cells = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < pf_tiled_count(root, "tilesets"); i++) {
        json_object *tileset = pf_tiled_item(root, "tilesets", i);
        const uint32_t first =
            (uint32_t)json_object_get_int(json_object_object_get(tileset, "firstgid"));
        for (size_t k = 0; k < pf_tiled_count(tileset, "tiles"); k++) {
            json_object *tile = pf_tiled_item(tileset, "tiles", k);
            const uint32_t id = (uint32_t)json_object_get_int(json_object_object_get(tile, "id"));
            const char *text = pf_tiled_property(tile, layer->key);
            if (text != NULL && strlen(text) == 1 &&
                pf_layer_find_tile(layer, (PfCell)*text) != NULL)
                g_hash_table_insert(cells, GUINT_TO_POINTER(first + id), GINT_TO_POINTER(*text));
        }
    }
    return cells;
}

static void paint_layer(PfGrid *grid, const PfSheet *sheet, const PfLayerSpec *layer,
                        json_object *root, PfNotes *notes)
{
    g_autoptr(GHashTable) legend = read_legend(root, layer);
    const PfBox bounds = pf_grid_bounds(grid);
    g_autofree PfCell *row = g_new(PfCell, (size_t)bounds.width);
    size_t n_strangers = 0;
    for (int32_t y = 0; y < bounds.height; y++) {
        pf_grid_read_row(sheet->ids, y, row);
        for (int32_t x = 0; x < bounds.width; x++) {
            const uint32_t id = pf_id_plain(row[x]);
            const PfCell cell =
                id != 0 ? GPOINTER_TO_UINT(g_hash_table_lookup(legend, GUINT_TO_POINTER(id))) : 0;
            n_strangers += id != 0 && cell == 0;
            row[x] = cell != 0 ? pf_id_turn_cell(row[x], layer, cell) : pf_layer_blank(layer);
        }
        pf_grid_write_row(grid, y, row);
    }
    if (n_strangers > 0)
        pf_notes_add(notes,
                     ngettext("%zu tile of the layer “%s” is not one of the map’s own for it, and "
                              "was left out.",
                              "%zu tiles of the layer “%s” are not the map’s own for it, and were "
                              "left out.",
                              n_strangers),
                     n_strangers, sheet->name);
}

static void paint_layers(PfDraft *draft, PfSourceDraft *source, json_object *root)
{
    const PfSchema *schema = source->kind->schema;
    bool is_painted[PF_MAX_LAYERS] = {false};
    for (size_t i = 0; i < source->sheets->len; i++) {
        const PfSheet *sheet = source->sheets->pdata[i];
        size_t layer = 0;
        while (layer < schema->n_layers && !g_str_equal(schema->layers[layer].key, sheet->name))
            layer++;
        if (layer == schema->n_layers || is_painted[layer]) {
            pf_notes_add(source->notes, _("Layer %zu, “%s”, was left out."), i + 1, sheet->name);
            continue;
        }
        paint_layer(pf_draft_layer(draft, layer), sheet, &schema->layers[layer], root,
                    source->notes);
        is_painted[layer] = true;
    }
}

bool pf_tiled_read_level(PfSourceDraft *source, const PfTiledMap *map, GError **error)
{
    const char *id = pf_tiled_property(map->root, PF_TILED_KIND);
    source->kind = pf_kind_find(id);
    if (source->kind == NULL || source->kind->schema->layers[0].type != PF_LAYER_TILES)
        return pf_fail(error, PF_ERROR_INVALID,
                       _("the map’s property “%s” is “%s”, which is not a game of tiles"),
                       PF_TILED_KIND, id);
    const PfSchema *schema = source->kind->schema;
    const PfBox bounds = pf_grid_bounds(((PfSheet *)source->sheets->pdata[0])->ids);
    g_autoptr(PfLevel) bare = pf_kind_check_size(source->kind, bounds, error)
                                  ? read_all_but_tiles(source, map, error)
                                  : NULL;
    if (bare == NULL)
        return false;

    g_autoptr(PfDraft) draft = pf_level_edit(bare);
    for (size_t i = 0; i < schema->n_layers; i++)
        pf_draft_take_layer(draft, i, pf_grid_reframe(pf_level_layer(bare, i), bounds), NULL);
    paint_layers(draft, source, map->root);
    pf_pack_insert(source->levels, 0, draft);
    return true;
}
