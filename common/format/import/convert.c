/* From a source and the choices about it to levels. */
#include "format/import/readers.h"

#include "format/file.h"
#include "model/place.h"

#include <glib/gi18n.h>

/* Where a sheet is enlarged to a picture. */
enum {
    MOST_CELL_PX = 24,
    USUAL_PICTURE_SIDE = 2048,
};

static const struct {
    const char *group; /* the key of the object that it places */
    PfColor color;     /* that marks it in a picture */
} marks[PF_N_MARKS] = {
    [PF_MARK_START] = {"start", 0xff00c000},
    [PF_MARK_GOAL] = {"goal", 0xffff0000},
};

PfCell pf_source_translate(PfSource *source, const PfSheet *sheet, const PfImportChoices *choices,
                           uint32_t id)
{
    const PfLayerSpec *layer = &choices->kind->schema->layers[0];
    const uint32_t plain = pf_id_plain(id);
    for (size_t i = 0; choices->legend != NULL && i < choices->legend->len; i++) {
        const PfLegendEntry *entry = &g_array_index(choices->legend, PfLegendEntry, i);
        if (entry->id == plain)
            return pf_id_turn_cell(id, layer, entry->cell);
    }
    if (plain == 0)
        return pf_layer_blank(layer);
    if (sheet->spells_tiles && choices->kind == source->kind)
        return '0' + plain;
    return choices->kind->workshop->intake.filled;
}

/* Each id becomes a square of `scale` cells. */
static PfGrid *translate_sheet(PfSource *source, const PfSheet *sheet,
                               const PfImportChoices *choices, int32_t scale)
{
    const PfBox bounds = pf_grid_bounds(sheet->ids);
    PfGrid *grid = pf_grid_new(bounds.width * scale, bounds.height * scale,
                               pf_layer_blank(&choices->kind->schema->layers[0]));
    g_autofree uint32_t *ids = g_new(uint32_t, (size_t)bounds.width);
    g_autofree PfCell *cells = g_new(PfCell, (size_t)bounds.width * (size_t)scale);
    for (int32_t y = 0; y < bounds.height; y++) {
        pf_grid_read_row(sheet->ids, y, ids);
        for (int32_t x = 0; x < bounds.width; x++) {
            const PfCell cell = pf_source_translate(source, sheet, choices, ids[x]);
            for (int32_t i = 0; i < scale; i++)
                cells[x * scale + i] = cell;
        }
        for (int32_t i = 0; i < scale; i++)
            pf_grid_write_row(grid, y * scale + i, cells);
    }
    return grid;
}

static int32_t scale_of(const PfSheet *sheet, const PfKind *kind)
{
    const PfBox bounds = pf_grid_bounds(sheet->ids);
    if (kind->schema->layers[0].type == PF_LAYER_TILES)
        return 1;
    return CLAMP(USUAL_PICTURE_SIDE / MAX(bounds.width, bounds.height), 1, MOST_CELL_PX);
}

static PfBox enlarge(PfBox box, int32_t scale)
{
    return (PfBox){box.x * scale, box.y * scale, box.width * scale, box.height * scale};
}

const PfGroupSpec *pf_schema_find_object(const PfSchema *schema, const char *key)
{
    for (size_t i = 0; i < schema->n_groups; i++) {
        if (schema->groups[i].count != PF_COUNT_ONE && g_str_equal(schema->groups[i].key, key))
            return &schema->groups[i];
    }
    return NULL;
}

static size_t index_of(PfLevel *level, const PfGroupSpec *group)
{
    return (size_t)(group - pf_level_schema(level)->groups);
}

/* Centres the object with that key on `box`. Returns false if the game has no such object. */
static bool place_object(PfDraft *draft, const char *key, PfBox box)
{
    const PfGroupSpec *spec = pf_schema_find_object(pf_level_schema(draft), key);
    if (spec == NULL)
        return false;
    const size_t group = index_of(draft, spec);
    PfRecord *record = pf_draft_record(draft, group, 0);
    pf_record_set_role(record, spec, PF_ROLE_WIDTH, box.width);
    pf_record_set_role(record, spec, PF_ROLE_HEIGHT, box.height);
    const PfBox own = pf_object_box(draft, group, 0);
    pf_object_place(
        draft, group, 0,
        (PfPoint){box.x + (box.width - own.width) / 2, box.y + (box.height - own.height) / 2});
    if (spec->settle != NULL)
        spec->settle(draft, record);
    return true;
}

/* A goal that was found in the picture may be a line or a dot. It should fill its cells. */
static void widen_goal(PfDraft *draft, int32_t scale)
{
    const char *key = marks[PF_MARK_GOAL].group;
    const size_t group = index_of(draft, pf_schema_find_object(pf_level_schema(draft), key));
    if (pf_level_count(draft, group) == 0)
        return;
    const PfBox goal = pf_object_box(draft, group, 0);
    const PfPoint first = {goal.x / scale, goal.y / scale};
    const PfPoint last = {(goal.x + goal.width - 1) / scale, (goal.y + goal.height - 1) / scale};
    place_object(draft, key, enlarge(pf_box_spanning(first, last), scale));
}

/* The game sees the marks as it would in any picture, so that it suits the rest to them. */
static PfDraft *read_as_picture(const PfGrid *picture, const PfSheet *sheet, const PfKind *kind,
                                int32_t scale)
{
    g_autoptr(PfGrid) marked = pf_grid_copy(picture);
    for (PfMark mark = 0; mark < PF_N_MARKS; mark++)
        pf_grid_fill(marked, enlarge(sheet->marks[mark], scale), marks[mark].color);
    PfDraft *draft =
        kind->workshop->new_from_picture(marked, &(PfPictureHints){.walls = PF_WALLS_DARK});
    widen_goal(draft, scale);
    return draft;
}

static PfDraft *convert_sheet(PfSource *source, const PfSheet *sheet,
                              const PfImportChoices *choices, PfNotes *notes)
{
    const PfKind *kind = choices->kind;
    const int32_t scale = scale_of(sheet, kind);
    PfGrid *cells = translate_sheet(source, sheet, choices, scale);
    const PfBox bounds = pf_grid_bounds(cells);
    PfDraft *draft = kind->schema->layers[0].type == PF_LAYER_TILES
                         ? pf_level_new(kind, bounds.width, bounds.height)
                         : read_as_picture(cells, sheet, kind, scale);
    pf_draft_take_layer(draft, 0, cells, NULL);
    pf_draft_set_text(draft, PF_LEVEL_AUTHOR, source->author);

    for (PfMark mark = 0; mark < PF_N_MARKS; mark++) {
        const PfBox box = sheet->marks[mark];
        if (!pf_box_is_empty(box) && !place_object(draft, marks[mark].group, enlarge(box, scale)))
            pf_notes_add(notes, _("The mark at (%d, %d) means nothing in this game."), box.x,
                         box.y);
    }
    if (kind->workshop->intake.furnish != NULL)
        kind->workshop->intake.furnish(draft, notes);
    return draft;
}

bool pf_kind_check_size(const PfKind *kind, PfBox bounds, GError **error)
{
    const int32_t most = kind->schema->max_side;
    return MAX(bounds.width, bounds.height) <= most ||
           pf_fail(error, PF_ERROR_LIMIT, _("the grid is %d × %d; the limit for %s is %d × %d"),
                   bounds.width, bounds.height, _(kind->name), most, most);
}

static bool check_sizes(const PfSheet *const *sheets, size_t count, const PfKind *kind,
                        GError **error)
{
    int64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        const PfBox box = enlarge(pf_grid_bounds(sheets[i]->ids), scale_of(sheets[i], kind));
        if (!pf_kind_check_size(kind, box, error))
            return false;
        total += pf_stored_area(box.width, box.height);
    }
    return pf_check_imported_cells(total, error);
}

static bool add_sheets(PfPackDraft *pack, PfSource *source, const PfImportChoices *choices,
                       PfNotes *notes, GError **error)
{
    const PfSheet *const *sheets =
        source->has_layers ? &choices->layer : (const PfSheet *const *)source->sheets->pdata;
    const size_t count = source->has_layers ? 1 : source->sheets->len;
    if (!check_sizes(sheets, count, choices->kind, error))
        return false;
    for (size_t i = 0; i < count; i++) {
        g_autoptr(PfDraft) draft = convert_sheet(source, sheets[i], choices, notes);
        pf_pack_insert(pack, i, draft);
    }
    for (size_t i = 0; source->has_layers && i < source->sheets->len; i++) {
        const PfSheet *other = source->sheets->pdata[i];
        if (other != choices->layer)
            pf_notes_add(notes, _("Layer %zu, “%s”, was left out."), i + 1, other->name);
    }
    return true;
}

/* What has no id or name of its own gets one from the file's. */
static void christen(PfPackDraft *pack, const char *file_name)
{
    g_autofree char *slug = pf_file_slug(file_name, "level");
    const bool is_alone = pf_pack_count(pack) == 1;
    for (size_t i = 0; i < pf_pack_count(pack); i++) {
        if (pf_level_text(pf_pack_level(pack, i), PF_LEVEL_ID)[0] != '\0')
            continue;
        g_autoptr(PfDraft) draft = pf_level_edit(pf_pack_level(pack, i));
        g_autofree char *id = g_strdup_printf("%s-%zu", slug, i + 1);
        g_autofree char *name = g_strdup_printf(C_("level name", "%s %zu"), file_name, i + 1);
        pf_draft_set_text(draft, PF_LEVEL_ID, is_alone ? slug : id);
        if (pf_level_text(draft, PF_LEVEL_NAME)[0] == '\0')
            pf_draft_set_text(draft, PF_LEVEL_NAME, is_alone ? file_name : name);
        pf_pack_replace(pack, i, draft);
    }
    if (pf_pack_text(pack, PF_PACK_TITLE)[0] == '\0')
        pf_pack_set_text(pack, PF_PACK_TITLE, file_name);
}

PfPack *pf_source_convert(PfSource *source, const PfImportChoices *choices, PfNotes *notes,
                          GError **error)
{
    for (size_t i = 0; i < source->notes->len; i++)
        pf_notes_add(notes, "%s", (const char *)source->notes->pdata[i]);

    g_autoptr(PfPackDraft) pack =
        choices->kind != NULL ? pf_pack_new() : pf_pack_edit(source->levels);
    if (source->picture != NULL) {
        g_autoptr(PfDraft) draft =
            source->kind->workshop->new_from_picture(source->picture, &choices->hints);
        pf_pack_insert(pack, 0, draft);
    } else if (choices->kind != NULL && !add_sheets(pack, source, choices, notes, error)) {
        return NULL;
    }
    christen(pack, source->name);
    return g_steal_pointer(&pack);
}
