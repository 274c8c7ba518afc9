/* A level of any game to and from JSON, by its game's schema. */
#pragma once

#include "format/json-read.h"
#include "format/json-write.h"
#include "model/level.h"

PfLevel *pf_level_from_json(PfNode *node, GError **error);
void pf_level_to_json(PfLevel *level, PfWriter *writer);

/* A digest of a level as it is stored, less its id, name, author and author's run. Free it with
 * g_free(). */
char *pf_level_fingerprint(PfLevel *level);
