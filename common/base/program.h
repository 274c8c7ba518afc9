/* What each of the programs does first. */
#pragma once

/* Sets up the locale and translations, and makes a write past a size limit an ordinary error. */
void pf_program_init(void);

/* From now on messages are in English, as scripts expect them in any locale. */
void pf_program_speak_untranslated(void);

/* Where the running program is, so that an installation can be moved to any prefix. */
char *pf_program_folder(void);
