#include "engine/medal.h"

#include "engine/prove.h"

#include <glib/gi18n.h>

/* In percent. A proof is played without a slip, which no person can be asked for. */
enum {
    GOLD_OF_PROOF = 110,
    SILVER_OF_GOLD = 130,
};

int64_t pf_find_gold_time(PfLevel *level, const atomic_bool *cancelled)
{
    g_autoptr(PfJudgement) judgement = pf_prove(level, NULL, cancelled);
    if (judgement == NULL || judgement->verdict != PF_BEATABLE)
        return -1;
    return judgement->author_ms >= 0 ? judgement->author_ms
                                     : judgement->proof_ms * GOLD_OF_PROOF / 100;
}

int64_t pf_medal_time(PfMedal medal, int64_t gold_ms)
{
    return medal == PF_GOLD ? gold_ms : gold_ms * SILVER_OF_GOLD / 100;
}

PfMedal pf_medal_for(const PfRun *run, int64_t gold_ms)
{
    if (run->outcome != PF_WON)
        return PF_NO_MEDAL;
    if (run->ms <= pf_medal_time(PF_GOLD, gold_ms))
        return PF_GOLD;
    return run->ms <= pf_medal_time(PF_SILVER, gold_ms) ? PF_SILVER : PF_BRONZE;
}

const char *pf_medal_key(PfMedal medal)
{
    static const char *const keys[PF_N_MEDALS] = {"no-medal", "bronze", "silver", "gold"};
    return keys[medal];
}

const char *pf_medal_label(PfMedal medal)
{
    const char *const labels[PF_N_MEDALS] = {_("No medal"), C_("medal", "Bronze"),
                                             C_("medal", "Silver"), C_("medal", "Gold")};
    return labels[medal];
}
