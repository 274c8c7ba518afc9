/* A JSON Schema for packs, made from the same tables that the reader follows. */
#pragma once

#include <glib.h>

GString *pf_pack_schema_to_text(void);
