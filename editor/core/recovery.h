/* Keeps a copy of a document's unsaved work in the user's state folder, a second behind at most
 * plus the time to write it, so that a crash cannot take the work.
 *
 * A running editor holds a lock on its copy. So a copy that can be locked was left by a crash. */
#pragma once

#include "core/document.h"

#define PF_TYPE_RECOVERY (pf_recovery_get_type())
G_DECLARE_FINAL_TYPE(PfRecovery, pf_recovery, PF, RECOVERY, GObject)

/* The copy goes once the document is saved, undone to what was saved, or reset. */
PfRecovery *pf_recovery_new(PfDocument *document);

/* Work that a crash left. Nobody else is offered it while this exists. */
typedef struct PfOrphan PfOrphan;

/* The newest, or NULL. */
PfOrphan *pf_orphan_claim(void);
void pf_orphan_free(PfOrphan *orphan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PfOrphan, pf_orphan_free)

/* The file that the work was on, or NULL if it had none. */
const char *pf_orphan_origin(const PfOrphan *orphan);
void pf_orphan_delete(const PfOrphan *orphan);

/* Starts the document again on the orphan's file, with the work as a step that is not saved. */
bool pf_recovery_restore(PfRecovery *self, const PfOrphan *orphan, GError **error);
