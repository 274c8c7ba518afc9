/* Tiled's maps. One in XML is first turned into the tree that Tiled would write as JSON, so the
 * rest is written once. No file that a map names is ever opened. */
#pragma once

#include "format/import/readers.h"
#include "format/json-read.h"

/* tiled-xml.c */
json_object *pf_tiled_parse_xml(PfSpan text, GError **error);

/* The layers of a map, out of their groups. */
typedef struct {
    json_object *root;
    bool is_infinite;
    GPtrArray *tile_layers; /* of json_object */
    GPtrArray *objects;     /* of json_object */
    PfPoint origin;         /* the cell of the map that is the sheets' corner */
} PfTiledMap;

/* tiled.c */
bool pf_tiled_read(PfSourceDraft *source, json_object *root, GError **error);
/* A member that is a string, or else "". */
const char *pf_tiled_text(json_object *object, const char *key);
/* A member that is a list may be missing, and is then empty. */
size_t pf_tiled_count(json_object *object, const char *key);
json_object *pf_tiled_item(json_object *object, const char *key, size_t index);
/* The value of one of an object's custom properties, as pf_tiled_text() gives it; NULL if there is
 * no such property. */
const char *pf_tiled_property(json_object *object, const char *name);

/* tiled-data.c: reads exactly `count` ids from the "data" of a layer or of one of its chunks. */
bool pf_tiled_read_data(const PfNode *data, json_object *layer, uint32_t *ids, size_t count,
                        GError **error);

/* tiled-cells.c: adds a sheet for each tile layer, all of one size, and sets the origin. */
bool pf_tiled_read_cells(PfSourceDraft *source, PfTiledMap *map, GError **error);

/* tiled-level.c: adds the level of a map that Playfield wrote, from the source's sheets. */
bool pf_tiled_read_level(PfSourceDraft *source, const PfTiledMap *map, GError **error);
