#include "model/place.h"

PfBox pf_object_box(PfLevel *level, size_t group, size_t index)
{
    const PfGroupSpec *spec = &pf_level_schema(level)->groups[group];
    const PfRecord *record = pf_level_record(level, group, index);
    const int32_t side =
        spec->side != NULL ? spec->side(level) : pf_record_get_role(record, spec, PF_ROLE_SIDE, 1);
    return (PfBox){
        .x = pf_record_get_role(record, spec, PF_ROLE_X, 0),
        .y = pf_record_get_role(record, spec, PF_ROLE_Y, 0),
        .width = pf_record_get_role(record, spec, PF_ROLE_WIDTH, side),
        .height = pf_record_get_role(record, spec, PF_ROLE_HEIGHT, side),
    };
}

PfRecord *pf_object_place(PfDraft *draft, size_t group, size_t index, PfPoint corner)
{
    const PfGroupSpec *spec = &pf_level_schema(draft)->groups[group];
    PfRecord *record = pf_draft_record(draft, group, index);
    const PfBox bounds = pf_level_bounds(draft);
    const PfBox box = pf_object_box(draft, group, index);
    const PfBox corners = {0, 0, MAX(bounds.width - box.width, 0) + 1,
                           MAX(bounds.height - box.height, 0) + 1};

    corner = pf_box_clamp(corners, corner);
    pf_record_set_role(record, spec, PF_ROLE_X, corner.x);
    pf_record_set_role(record, spec, PF_ROLE_Y, corner.y);
    pf_record_set_role(record, spec, PF_ROLE_WIDTH, MIN(box.width, bounds.width));
    pf_record_set_role(record, spec, PF_ROLE_HEIGHT, MIN(box.height, bounds.height));
    return record;
}

void pf_draft_reframe(PfDraft *draft, PfBox frame)
{
    const PfSchema *schema = pf_level_schema(draft);
    for (size_t i = 0; i < schema->n_layers; i++) {
        if (pf_layer_is_painted(&schema->layers[i]))
            pf_draft_take_layer(draft, i, pf_grid_reframe(pf_level_layer(draft, i), frame), NULL);
    }
    for (size_t group = 0; group < schema->n_groups; group++) {
        if (schema->groups[group].count == PF_COUNT_ONE)
            continue;
        for (size_t i = 0; i < pf_level_count(draft, group); i++) {
            const PfBox box = pf_object_box(draft, group, i);
            pf_object_place(draft, group, i, (PfPoint){box.x - frame.x, box.y - frame.y});
        }
    }
}

void pf_draft_paint_rows(PfDraft *draft, size_t layer, const char *const *rows, size_t n_rows)
{
    PfGrid *grid = pf_draft_layer(draft, layer);
    for (PfPoint at = {0, 0}; (size_t)at.y < n_rows; at.y++) {
        for (at.x = 0; rows[at.y][at.x] != '\0'; at.x++)
            pf_grid_set(grid, at, (PfCell)rows[at.y][at.x]);
    }
}
