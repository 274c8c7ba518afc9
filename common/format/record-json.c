#include "format/record-json.h"

#include "format/file.h"
#include "format/json-read.h"
#include "format/json-write.h"

#define FORMAT_NAME "playfield-record"

enum {
    FORMAT_VERSION = 1
};

static char *path_for(const char *fingerprint)
{
    g_autofree char *name = g_strconcat(fingerprint, ".json", NULL);
    return g_build_filename(g_get_user_data_dir(), "playfield", "records", name, NULL);
}

static bool read_count(PfNode *object, const char *key, int32_t *count)
{
    const PfNode node = pf_node_member(object, key);
    return pf_node_get_number(&node, 0, INT32_MAX, count, NULL);
}

bool pf_result_load_last(const char *fingerprint, PfRun *last)
{
    g_autofree char *path = path_for(fingerprint);
    g_autoptr(GBytes) text = pf_file_read(path, NULL);
    g_autoptr(json_object) json = text != NULL ? pf_json_parse(text, NULL) : NULL;
    PfNode root = pf_node_root(json);
    if (json == NULL || !pf_node_check_header(&root, FORMAT_NAME, FORMAT_VERSION, NULL))
        return false;

    PfNode run = pf_node_member(&root, "last");
    const PfNode outcome = pf_node_member(&run, "outcome");
    const char *key = NULL;
    int32_t ticks = 0, ms = 0, points = 0;
    if (!pf_node_get_text(&outcome, &key, NULL) || !read_count(&run, "ticks", &ticks) ||
        !read_count(&run, "ms", &ms) || !read_count(&run, "points", &points))
        return false;
    *last = (PfRun){g_str_equal(key, pf_outcome_key(PF_WON)) ? PF_WON : PF_LOST, ticks, ms, points};
    return true;
}

bool pf_result_save_last(const char *fingerprint, const PfRun *last, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    PfWriter writer = {.text = text};
    pf_writer_open_object(&writer, NULL, PF_WRITE_LINES);
    pf_writer_text(&writer, "format", FORMAT_NAME);
    pf_writer_number(&writer, "version", FORMAT_VERSION);
    pf_writer_open_object(&writer, "last", PF_WRITE_INLINE);
    pf_writer_text(&writer, "outcome", pf_outcome_key(last->outcome));
    pf_writer_number(&writer, "ticks", last->ticks);
    pf_writer_number(&writer, "ms", MIN(last->ms, INT32_MAX));
    pf_writer_number(&writer, "points", MIN(last->points, INT32_MAX));
    pf_writer_close(&writer);
    pf_writer_close(&writer);
    g_string_append_c(text, '\n');

    g_autofree char *path = path_for(fingerprint);
    return pf_file_store(path, text->str, text->len, error);
}
