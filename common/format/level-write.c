#include "format/level-json.h"

#include "format/png-uri.h"
#include "model/kind.h"

bool pf_field_is_written(const PfFieldSpec *field, const PfRecord *record, size_t index)
{
    return record->values[index] != field->initial ||
           (pf_field_applies(field, record) &&
            (record->stated[index] || field->storage != PF_STORE_IF_SET));
}

void pf_field_to_json(PfWriter *writer, const char *key, const PfFieldSpec *field, int32_t value)
{
    switch (field->type) {
    case PF_FIELD_NUMBER:
        pf_writer_number(writer, key, value);
        break;
    case PF_FIELD_CHOICE:
        pf_writer_text(writer, key, field->choices[value].key);
        break;
    case PF_FIELD_SWITCH:
        pf_writer_raw(writer, key, value != 0 ? "true" : "false");
        break;
    case PF_FIELD_COLOR: {
        g_autofree char *text = g_strdup_printf("#%06x", (unsigned)value);
        pf_writer_text(writer, key, text);
        break;
    }
    }
}

static void write_fields(PfWriter *writer, const PfGroupSpec *group, const PfRecord *record)
{
    for (size_t i = 0; i < group->n_fields; i++) {
        if (pf_field_is_written(&group->fields[i], record, i))
            pf_field_to_json(writer, group->fields[i].key, &group->fields[i], record->values[i]);
    }
}

static bool has_anything_to_write(const PfGroupSpec *group, const PfRecord *record)
{
    bool has_any = record->extras != NULL;
    for (size_t i = 0; i < group->n_fields; i++)
        has_any |= pf_field_is_written(&group->fields[i], record, i);
    return has_any;
}

static void write_record(PfWriter *writer, const char *key, const PfGroupSpec *group,
                         const PfRecord *record)
{
    if (!has_anything_to_write(group, record))
        return;
    pf_writer_open_object(writer, key, PF_WRITE_INLINE);
    write_fields(writer, group, record);
    pf_writer_extras(writer, record->extras);
    pf_writer_close(writer);
}

static void write_group(PfWriter *writer, PfLevel *level, size_t group)
{
    const PfGroupSpec *spec = &pf_level_schema(level)->groups[group];
    if (pf_level_count(level, group) == 0)
        return;
    if (spec->count != PF_COUNT_MANY) {
        write_record(writer, spec->key, spec, pf_level_record(level, group, 0));
        return;
    }
    pf_writer_open_list(writer, spec->key, PF_WRITE_LINES);
    for (size_t i = 0; i < pf_level_count(level, group); i++)
        write_record(writer, NULL, spec, pf_level_record(level, group, i));
    pf_writer_close(writer);
}

static void write_tiles(PfWriter *writer, const char *key, const PfGrid *grid)
{
    const PfBox bounds = pf_grid_bounds(grid);
    g_autofree PfCell *cells = g_new(PfCell, (size_t)bounds.width);
    g_autofree char *row = g_malloc0((size_t)bounds.width + 1);

    pf_writer_open_list(writer, key, PF_WRITE_LINES);
    for (int32_t y = 0; y < bounds.height; y++) {
        pf_grid_read_row(grid, y, cells);
        for (int32_t x = 0; x < bounds.width; x++)
            row[x] = (char)cells[x];
        pf_writer_text(writer, NULL, row);
    }
    pf_writer_close(writer);
}

static bool is_blank(const PfGrid *grid, const PfLayerSpec *layer)
{
    const PfBox bounds = pf_grid_bounds(grid);
    g_autoptr(PfGrid) blank = pf_grid_new(bounds.width, bounds.height, pf_layer_blank(layer));
    return pf_grid_equal(grid, blank);
}

static void write_layer(PfWriter *writer, PfLevel *level, size_t layer)
{
    const PfLayerSpec *spec = &pf_level_schema(level)->layers[layer];
    const PfGrid *grid = pf_level_layer(level, layer);
    if (grid == NULL || (layer > 0 && pf_layer_is_painted(spec) && is_blank(grid, spec)))
        return;
    if (spec->type == PF_LAYER_TILES) {
        write_tiles(writer, spec->key, grid);
        return;
    }
    const char *source = pf_level_layer_source(level, layer);
    g_autofree char *encoded = source == NULL ? pf_png_uri_encode(grid) : NULL;
    pf_writer_text(writer, spec->key, source != NULL ? source : encoded);
}

static void write_content(PfWriter *writer, PfLevel *level)
{
    const PfSchema *schema = pf_level_schema(level);
    for (size_t layer = 0; layer < schema->n_layers; layer++)
        write_layer(writer, level, layer);
    write_fields(writer, &schema->groups[0], pf_level_record(level, 0, 0));
    for (size_t group = 1; group < schema->n_groups; group++)
        write_group(writer, level, group);
}

void pf_level_to_json(PfLevel *level, PfWriter *writer)
{
    pf_writer_open_object(writer, NULL, PF_WRITE_LINES);
    pf_writer_text(writer, "id", pf_level_text(level, PF_LEVEL_ID));
    pf_writer_text(writer, "kind", pf_level_kind(level)->id);
    pf_writer_text(writer, "name", pf_level_text(level, PF_LEVEL_NAME));
    if (pf_level_text(level, PF_LEVEL_AUTHOR)[0] != '\0')
        pf_writer_text(writer, "author", pf_level_text(level, PF_LEVEL_AUTHOR));
    write_content(writer, level);
    if (pf_level_text(level, PF_LEVEL_AUTHOR_RUN)[0] != '\0')
        pf_writer_text(writer, "author_run", pf_level_text(level, PF_LEVEL_AUTHOR_RUN));
    pf_writer_extras(writer, pf_level_record(level, 0, 0)->extras);
    pf_writer_close(writer);
}

char *pf_level_fingerprint(PfLevel *level)
{
    g_autoptr(GString) text = g_string_new(pf_level_kind(level)->id);
    write_content(&(PfWriter){.text = text}, level);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA1, text->str, (gssize)text->len);
}
