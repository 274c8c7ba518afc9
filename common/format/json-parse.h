/* From text to json-c's tree, taking nothing but true JSON within the limits. */
#pragma once

#include <glib.h>
#include <json.h>
#include <stdbool.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_object, json_object_put)

/* The text is one JSON object. Errors give the line and column. */
json_object *pf_json_parse(GBytes *bytes, GError **error);

/* Checks the limits, and what json-c would let through: NaN, repeated keys, and numbers and
 * escapes that it would change. This costs next to no memory, so it comes first. */
bool pf_json_screen(const char *text, size_t size, GError **error);
