/* What each of the programs does first. */
#pragma once

/* Sets up the locale and translations, and makes a write past a size limit an ordinary error. */
void pf_program_init(void);
