#include "support/scenes.h"

#include "base/random.h"
#include "games/games.h"
#include "games/maze/maze.h"
#include "model/place.h"
#include "model/reshape.h"

PfDraft *scene_noise(const char *kind, int32_t width, int32_t height, int32_t n_kinds)
{
    PfRandom random = {1};
    g_autoptr(PfLevel) starter = pf_kind_find(kind)->workshop->new_starter();
    PfDraft *draft = pf_level_edit(starter);
    pf_draft_set_text(draft, PF_LEVEL_ID, "noise");
    pf_draft_reframe(draft, (PfBox){0, 0, width, height});

    const PfSchema *schema = pf_level_schema(draft);
    g_autofree PfCell *row = g_new(PfCell, (size_t)width);
    for (size_t i = 0; i < schema->n_layers; i++) {
        const PfLayerSpec *layer = &schema->layers[i];
        for (int32_t y = 0; y < height; y++) {
            for (int32_t x = 0; x < width; x++)
                row[x] = layer
                             ->tiles[pf_random_between(&random, 0,
                                                       MIN(n_kinds, (int32_t)layer->n_tiles) - 1)]
                             .cell;
            pf_grid_write_row(pf_draft_layer(draft, i), y, row);
        }
    }
    if (schema->groups[1].count == PF_COUNT_OPTIONAL) {
        const PfCell under_start =
            pf_grid_get(pf_level_layer(starter, 0), pf_box_corner(pf_object_box(starter, 1, 0)));
        pf_object_place(draft, 1, 0, (PfPoint){width / 2, height / 2});
        pf_grid_fill(pf_draft_layer(draft, 0), pf_box_grow(pf_object_box(draft, 1, 0), 1),
                     under_start);
    }
    return draft;
}

PfDraft *scene_maze(int32_t side, size_t n_patrols)
{
    PfDraft *draft = pf_level_new(&pf_maze_kind, side, side);
    pf_draft_set_text(draft, PF_LEVEL_ID, "maze");
    pf_draft_record(draft, MAZE_SETTINGS, 0)->values[MAZE_SPEED] = 4;
    maze_dig_at_random(draft, 1);
    for (int32_t i = 0; (size_t)i < n_patrols; i++) {
        const PfPoint corner = {120 + i % 10 * 56, 120 + i / 10 * 56};
        maze_settle_patrol(draft, pf_object_place(draft, MAZE_PATROLS, (size_t)i, corner));
    }
    return draft;
}
