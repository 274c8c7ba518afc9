/* Everything that one window works with, all of it following one document. */
#pragma once

#include "core/follower.h"
#include "core/hand.h"
#include "core/prover.h"
#include "core/recovery.h"
#include "core/rehearsal.h"
#include "core/stamps.h"
#include "core/underlay.h"

/* Reference-counted. */
typedef const struct PfDeskData {
    PfDocument *document;
    PfProver *prover;
    PfRecovery *recovery;
    PfFollower *follower;
    PfToolbox *toolbox;
    PfHand *hand;
    PfStamps *stamps;
    PfRehearsal *rehearsal;
    PfUnderlay *underlay;
} PfDesk;

/* With an empty pack. */
PfDesk *pf_desk_new(void);
PfDesk *pf_desk_ref(PfDesk *desk);
void pf_desk_unref(PfDesk *desk);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PfDesk, pf_desk_unref)
