/* How a game describes its levels. The codec, palette, inspector and tools work from this alone.
 *
 * Labels are marked with N_() and translated where they are shown. */
#pragma once

#include "base/color.h"
#include "base/grid.h"

enum {
    PF_MAX_LAYERS = 2,
    PF_MAX_GROUPS = 6,
    PF_MAX_FIELDS = 8,
};

/* A level never changes once it is shared. A draft is a level that is still being made. */
typedef const struct PfLevelData PfLevel;
typedef struct PfLevelData PfDraft;

/* One entry of a layer's palette. */
typedef struct {
    PfCell cell;
    const char *label;
    PfColor color; /* how it looks from afar; a pixel is its own colour */
} PfTileSpec;

typedef enum {
    PF_LAYER_TILES,   /* rows of characters, each of them in the palette */
    PF_LAYER_PICTURE, /* pixels of any colour */
    PF_LAYER_SPRITE,  /* a small picture with a size of its own, which a level may lack */
} PfLayerType;

/* The first layer is always stored and gives the level its size. */
typedef struct {
    const char *key;
    const char *label;
    PfLayerType type;
    const PfTileSpec *tiles; /* the first is the blank, which the eraser paints */
    size_t n_tiles;
    const PfCell *arrows; /* optional: the tile that points in each PfDirection */
} PfLayerSpec;

typedef enum {
    PF_FIELD_NUMBER,
    PF_FIELD_CHOICE, /* an index into the field's choices */
    PF_FIELD_SWITCH, /* 0 or 1 */
    PF_FIELD_COLOR,  /* 0xRRGGBB */
} PfFieldType;

/* What a field means on the canvas. Lengths are in cells. */
typedef enum {
    PF_ROLE_NONE,
    PF_ROLE_X,
    PF_ROLE_Y,
    PF_ROLE_WIDTH,
    PF_ROLE_HEIGHT,
    PF_ROLE_SIDE,    /* both width and height */
    PF_ROLE_BEARING, /* its values share one full turn, clockwise from up */
    PF_ROLE_SPEED_X,
    PF_ROLE_SPEED_Y,
} PfRole;

typedef enum {
    PF_STORE_IF_SET,   /* left out of a file while it has its default */
    PF_STORE_ALWAYS,   /* always written, though a file may leave it out */
    PF_STORE_REQUIRED, /* a file must have it */
} PfStorage;

typedef struct {
    const char *key;
    const char *label;
} PfChoice;

/* The values of one group's fields, in the group's order. */
typedef struct {
    int32_t values[PF_MAX_FIELDS];
    bool stated[PF_MAX_FIELDS]; /* the file spelled it out, so it is written back */
    char *extras;               /* a GRefString or NULL: see pf_record_set_extras() */
} PfRecord;

typedef struct {
    const char *key;
    const char *label;
    PfFieldType type;
    PfRole role;
    PfStorage storage;
    int32_t initial;
    int32_t min, max;                        /* of a number; a choice runs from 0 to `max` */
    const PfChoice *choices;                 /* `max` + 1 of them */
    bool (*applies)(const PfRecord *record); /* optional: whether the field means anything now */
} PfFieldSpec;

/* A position may lie outside the level: that is a problem to show, not a file to refuse. */
#define PF_POSITION_FIELD(name, text, axis)                                                        \
    {                                                                                              \
        .key = (name), .label = (text), .role = (axis), .storage = PF_STORE_REQUIRED,              \
        .min = -100000, .max = 100000                                                              \
    }

typedef enum {
    PF_COUNT_ONE,      /* settings */
    PF_COUNT_OPTIONAL, /* an object that a level has or lacks */
    PF_COUNT_MANY,     /* a list of objects */
} PfCount;

/* Fields that belong together. A group that is not PF_COUNT_ONE is an object on the canvas, and
 * has an x and a y. The first group has no key: its fields are the level's own. */
typedef struct {
    const char *key;
    const char *label;
    const char *icon; /* of the tool that places the object */
    char tool_key;    /* a small letter that picks that tool */
    PfCount count;
    size_t max_records; /* of a list */
    const PfFieldSpec *fields;
    size_t n_fields;
    /* Optional: the side of an object whose own fields do not give it. */
    int32_t (*side)(PfLevel *level);
    /* Optional: suits an object to the place where it was just put. */
    void (*settle)(PfLevel *level, PfRecord *record);
} PfGroupSpec;

typedef struct {
    int32_t max_side; /* of the level, in cells */
    const PfLayerSpec *layers;
    size_t n_layers;
    const PfGroupSpec *groups;
    size_t n_groups;
} PfSchema;

/* NULL if the layer has no such tile. */
const PfTileSpec *pf_layer_find_tile(const PfLayerSpec *layer, PfCell cell);
PfCell pf_layer_blank(const PfLayerSpec *layer);

/* What a cell becomes when it is flipped or turned. */
PfCell pf_layer_turn_cell(const PfLayerSpec *layer, PfCell cell, PfSymmetry symmetry);

/* Whether a layer has the level's size and can be painted. */
bool pf_layer_is_painted(const PfLayerSpec *layer);

bool pf_field_applies(const PfFieldSpec *field, const PfRecord *record);

/* NULL if no field has that role. */
const PfFieldSpec *pf_group_find_role(const PfGroupSpec *group, PfRole role);

/* The value of the field with that role, or `absent`. */
int32_t pf_record_get_role(const PfRecord *record, const PfGroupSpec *group, PfRole role,
                           int32_t absent);

/* Sets the field with that role, if there is one, keeping it within its range. */
void pf_record_set_role(PfRecord *record, const PfGroupSpec *group, PfRole role, int32_t value);

/* Extras are the keys that Playfield does not know, with their values. The model only carries
 * them, as text that the codec wrote and will write back. */
void pf_record_set_extras(PfRecord *record, const char *extras);
