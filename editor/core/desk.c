#include "core/desk.h"

PfDesk *pf_desk_new(void)
{
    PfDocument *document = pf_document_new();
    struct PfDeskData *desk = g_rc_box_new(struct PfDeskData);
    desk->document = document;
    desk->prover = pf_prover_new(document);
    desk->recovery = pf_recovery_new(document);
    desk->follower = pf_follower_new(document);
    desk->toolbox = pf_toolbox_new(document);
    desk->hand = pf_hand_new(desk->toolbox);
    desk->stamps = pf_stamps_new(desk->toolbox);
    desk->rehearsal = pf_rehearsal_new(document);
    desk->underlay = pf_underlay_new(document);
    return desk;
}

PfDesk *pf_desk_ref(PfDesk *desk)
{
    return g_rc_box_acquire((struct PfDeskData *)desk);
}

static void desk_clear(void *data)
{
    PfDesk *desk = data;
    g_object_unref(desk->underlay);
    g_object_unref(desk->rehearsal);
    g_object_unref(desk->stamps);
    g_object_unref(desk->hand);
    g_object_unref(desk->toolbox);
    g_object_unref(desk->follower);
    g_object_unref(desk->recovery);
    g_object_unref(desk->prover);
    g_object_unref(desk->document);
}

void pf_desk_unref(PfDesk *desk)
{
    g_rc_box_release_full((struct PfDeskData *)desk, desk_clear);
}
