#include "model/level.h"

#include "model/kind.h"
#include "model/text.h"

#include <string.h>

typedef struct {
    PfGrid *cells;
    /* No two encoders write a picture alike, so it keeps the text that it came from. */
    char *source;
    PfGrid *source_cells;
} Layer;

typedef struct {
    PfRecord *records;
    size_t count;
} Group;

struct PfLevelData {
    const PfKind *kind;
    char *texts[PF_N_LEVEL_TEXTS];
    Layer layers[PF_MAX_LAYERS];
    Group groups[PF_MAX_GROUPS];
};

static PfGrid *copy_if_any(const PfGrid *grid)
{
    return grid != NULL ? pf_grid_copy(grid) : NULL;
}

static void layer_clear(Layer *layer)
{
    g_clear_pointer(&layer->cells, pf_grid_free);
    g_clear_pointer(&layer->source_cells, pf_grid_free);
    pf_text_set(&layer->source, NULL);
}

static Group group_copy(const Group *group)
{
    const Group copy = {g_memdup2(group->records, group->count * sizeof(PfRecord)), group->count};
    for (size_t i = 0; i < copy.count; i++)
        pf_text_share(copy.records[i].extras);
    return copy;
}

static void level_clear(void *data)
{
    PfDraft *level = data;
    for (size_t i = 0; i < PF_N_LEVEL_TEXTS; i++)
        pf_text_set(&level->texts[i], NULL);
    for (size_t i = 0; i < PF_MAX_LAYERS; i++)
        layer_clear(&level->layers[i]);
    for (size_t i = 0; i < PF_MAX_GROUPS; i++) {
        for (size_t j = 0; j < level->groups[i].count; j++)
            pf_record_set_extras(&level->groups[i].records[j], NULL);
        g_free(level->groups[i].records);
    }
}

PfDraft *pf_level_new(const PfKind *kind, int32_t width, int32_t height)
{
    const PfSchema *schema = kind->schema;
    PfDraft *draft = g_atomic_rc_box_new0(PfDraft);
    draft->kind = kind;
    for (size_t i = 0; i < schema->n_layers; i++) {
        if (pf_layer_is_painted(&schema->layers[i]))
            draft->layers[i].cells = pf_grid_new(width, height, pf_layer_blank(&schema->layers[i]));
    }
    for (size_t i = 0; i < schema->n_groups; i++) {
        if (schema->groups[i].count == PF_COUNT_ONE)
            pf_draft_record(draft, i, 0);
    }
    return draft;
}

PfDraft *pf_level_edit(PfLevel *level)
{
    PfDraft *draft = g_atomic_rc_box_new0(PfDraft);
    draft->kind = level->kind;
    for (size_t i = 0; i < PF_N_LEVEL_TEXTS; i++)
        draft->texts[i] = pf_text_share(level->texts[i]);
    for (size_t i = 0; i < PF_MAX_LAYERS; i++) {
        const Layer *layer = &level->layers[i];
        draft->layers[i] = (Layer){copy_if_any(layer->cells), pf_text_share(layer->source),
                                   copy_if_any(layer->source_cells)};
    }
    for (size_t i = 0; i < PF_MAX_GROUPS; i++)
        draft->groups[i] = group_copy(&level->groups[i]);
    return draft;
}

PfLevel *pf_level_ref(PfLevel *level)
{
    return g_atomic_rc_box_acquire((PfDraft *)level);
}

void pf_level_unref(PfLevel *level)
{
    g_atomic_rc_box_release_full((PfDraft *)level, level_clear);
}

void pf_level_assign(PfLevel **slot, PfLevel *level)
{
    PfLevel *old = *slot;
    *slot = level != NULL ? pf_level_ref(level) : NULL;
    if (old != NULL)
        pf_level_unref(old);
}

static bool layers_equal(const Layer *a, const Layer *b)
{
    if (a->cells == NULL || b->cells == NULL)
        return a->cells == b->cells;
    return pf_grid_equal(a->cells, b->cells);
}

static bool groups_equal(const Group *a, const Group *b)
{
    if (a->count != b->count)
        return false;
    for (size_t i = 0; i < a->count; i++) {
        const PfRecord *left = &a->records[i], *right = &b->records[i];
        if (memcmp(left->values, right->values, sizeof left->values) != 0 ||
            g_strcmp0(left->extras, right->extras) != 0)
            return false;
    }
    return true;
}

bool pf_level_plays_alike(PfLevel *a, PfLevel *b)
{
    bool equal = a->kind == b->kind &&
                 g_strcmp0(a->texts[PF_LEVEL_AUTHOR_RUN], b->texts[PF_LEVEL_AUTHOR_RUN]) == 0;
    for (size_t i = 0; equal && i < PF_MAX_GROUPS; i++)
        equal = groups_equal(&a->groups[i], &b->groups[i]);
    for (size_t i = 0; equal && i < PF_MAX_LAYERS; i++)
        equal = layers_equal(&a->layers[i], &b->layers[i]);
    return equal;
}

bool pf_level_equal(PfLevel *a, PfLevel *b)
{
    for (size_t i = 0; i < PF_N_LEVEL_TEXTS; i++) {
        if (g_strcmp0(a->texts[i], b->texts[i]) != 0)
            return false;
    }
    return pf_level_plays_alike(a, b);
}

const PfKind *pf_level_kind(PfLevel *level)
{
    return level->kind;
}

const PfSchema *pf_level_schema(PfLevel *level)
{
    return level->kind->schema;
}

PfBox pf_level_bounds(PfLevel *level)
{
    return pf_grid_bounds(level->layers[0].cells);
}

const char *pf_level_text(PfLevel *level, PfLevelText which)
{
    return pf_text_get(level->texts[which]);
}

void pf_draft_set_text(PfDraft *draft, PfLevelText which, const char *text)
{
    pf_text_set(&draft->texts[which], text);
}

const char *pf_level_title(PfLevel *level)
{
    return pf_level_text(level, level->texts[PF_LEVEL_NAME] != NULL ? PF_LEVEL_NAME : PF_LEVEL_ID);
}

const PfGrid *pf_level_layer(PfLevel *level, size_t layer)
{
    return level->layers[layer].cells;
}

PfGrid *pf_draft_layer(PfDraft *draft, size_t layer)
{
    return draft->layers[layer].cells;
}

void pf_draft_take_layer(PfDraft *draft, size_t layer, PfGrid *grid, const char *source)
{
    Layer *slot = &draft->layers[layer];
    g_clear_pointer(&slot->cells, pf_grid_free);
    slot->cells = grid;
    if (source != NULL) {
        g_clear_pointer(&slot->source_cells, pf_grid_free);
        slot->source_cells = pf_grid_copy(grid);
        pf_text_set(&slot->source, source);
    }
}

const char *pf_level_layer_source(PfLevel *level, size_t layer)
{
    const Layer *slot = &level->layers[layer];
    const bool is_true = slot->source != NULL && slot->cells != NULL &&
                         pf_grid_equal(slot->cells, slot->source_cells);
    return is_true ? slot->source : NULL;
}

size_t pf_level_count(PfLevel *level, size_t group)
{
    return level->groups[group].count;
}

const PfRecord *pf_level_record(PfLevel *level, size_t group, size_t index)
{
    return index < level->groups[group].count ? &level->groups[group].records[index] : NULL;
}

int32_t pf_level_value(PfLevel *level, size_t group, size_t field)
{
    return level->groups[group].records[0].values[field];
}

PfRecord *pf_draft_record(PfDraft *draft, size_t group, size_t index)
{
    Group *list = &draft->groups[group];
    g_assert(index <= list->count);
    if (index == list->count) {
        const PfGroupSpec *spec = &draft->kind->schema->groups[group];
        list->count++;
        list->records = g_renew(PfRecord, list->records, list->count);
        list->records[index] = (PfRecord){0};
        for (size_t i = 0; i < spec->n_fields; i++)
            list->records[index].values[i] = spec->fields[i].initial;
    }
    return &list->records[index];
}

void pf_draft_remove_record(PfDraft *draft, size_t group, size_t index)
{
    Group *list = &draft->groups[group];
    g_assert(index < list->count);
    pf_record_set_extras(&list->records[index], NULL);
    list->count--;
    memmove(&list->records[index], &list->records[index + 1],
            (list->count - index) * sizeof(PfRecord));
}
