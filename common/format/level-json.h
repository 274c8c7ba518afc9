/* A level of any game to and from JSON, by its game's schema. */
#pragma once

#include "format/json-read.h"
#include "format/json-write.h"
#include "model/level.h"

PfLevel *pf_level_from_json(PfNode *node, GError **error);
void pf_level_to_json(PfLevel *level, PfWriter *writer);

/* The keys of a level's texts. */
extern const char *const pf_level_text_keys[PF_N_LEVEL_TEXTS];

/* Whether a file spells out the field that is at `index` in the record's group. */
bool pf_field_is_written(const PfFieldSpec *field, const PfRecord *record, size_t index);
void pf_field_to_json(PfWriter *writer, const char *key, const PfFieldSpec *field, int32_t value);

/* A digest of a level as it is stored, less its id, name, author and author's run. Free it with
 * g_free(). */
char *pf_level_fingerprint(PfLevel *level);
