#include "model/schema.h"

#include "model/text.h"

const PfTileSpec *pf_layer_find_tile(const PfLayerSpec *layer, PfCell cell)
{
    for (size_t i = 0; i < layer->n_tiles; i++) {
        if (layer->tiles[i].cell == cell)
            return &layer->tiles[i];
    }
    return NULL;
}

PfCell pf_layer_blank(const PfLayerSpec *layer)
{
    return layer->n_tiles > 0 ? layer->tiles[0].cell : 0;
}

PfCell pf_layer_turn_cell(const PfLayerSpec *layer, PfCell cell, PfSymmetry symmetry)
{
    for (PfDirection way = 0; layer->arrows != NULL && way < PF_N_DIRECTIONS; way++) {
        if (cell == layer->arrows[way])
            return layer->arrows[pf_symmetry_direction(symmetry, way)];
    }
    return cell;
}

bool pf_layer_is_painted(const PfLayerSpec *layer)
{
    return layer->type != PF_LAYER_SPRITE;
}

bool pf_field_applies(const PfFieldSpec *field, const PfRecord *record)
{
    return field->applies == NULL || field->applies(record);
}

const PfFieldSpec *pf_group_find_role(const PfGroupSpec *group, PfRole role)
{
    for (size_t i = 0; i < group->n_fields; i++) {
        if (group->fields[i].role == role)
            return &group->fields[i];
    }
    return NULL;
}

int32_t pf_record_get_role(const PfRecord *record, const PfGroupSpec *group, PfRole role,
                           int32_t absent)
{
    const PfFieldSpec *field = pf_group_find_role(group, role);
    return field != NULL ? record->values[field - group->fields] : absent;
}

void pf_record_set_role(PfRecord *record, const PfGroupSpec *group, PfRole role, int32_t value)
{
    const PfFieldSpec *field = pf_group_find_role(group, role);
    if (field != NULL)
        record->values[field - group->fields] = CLAMP(value, field->min, field->max);
}

void pf_record_set_extras(PfRecord *record, const char *extras)
{
    pf_text_set(&record->extras, extras);
}
