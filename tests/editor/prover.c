/* The prover that follows a document. */
#include "core/prover.h"

#include "core/levels.h"
#include "support/fixtures.h"

static void finish(PfProver *prover)
{
    while (pf_prover_is_busy(prover))
        g_main_context_iteration(NULL, TRUE);
}

static PfFindings chosen_findings(PfProver *prover)
{
    return pf_prover_findings(prover, pf_document_level(pf_prover_document(prover)));
}

static PfProver *open_examples(void)
{
    g_autoptr(PfPack) pack = test_load_pack("tests/data/examples.playfield.json");
    g_autoptr(PfDocument) document = pf_document_new();
    pf_document_reset(document, pack);
    return pf_prover_new(document);
}

static void set_tile(PfDocument *document, PfPoint at, PfCell tile)
{
    g_autoptr(PfDraft) draft = pf_level_edit(pf_document_level(document));
    pf_grid_set(pf_draft_layer(draft, 0), at, tile);
    pf_document_commit_level(document, draft, NULL);
}

static void test_judges_every_level(void)
{
    g_autoptr(PfProver) prover = open_examples();
    PfPack *pack = pf_document_pack(pf_prover_document(prover));
    finish(prover);
    for (size_t i = 0; i < pf_pack_count(pack); i++) {
        const PfFindings findings = pf_prover_findings(prover, pf_pack_level(pack, i));
        g_assert_cmpint(findings.judgement->verdict, ==, PF_BEATABLE);
        g_assert_nonnull(findings.trace);
        g_assert_nonnull(findings.estimate);
    }
}

static void test_follows_edits(void)
{
    g_autoptr(PfProver) prover = open_examples();
    PfDocument *document = pf_prover_document(prover);
    finish(prover);
    PfJudgement *first = chosen_findings(prover).judgement;

    pf_levels_set_text(document, PF_LEVEL_NAME, "Renamed", NULL);
    g_assert_true(chosen_findings(prover).judgement == first);

    set_tile(document, (PfPoint){2, 0}, '0');
    g_assert_null(chosen_findings(prover).judgement); /* never the old level's */
    finish(prover);
    g_assert_cmpint(chosen_findings(prover).judgement->verdict, ==, PF_UNBEATABLE);

    pf_levels_repair(document,
                     pf_problems_first_error(chosen_findings(prover).judgement->problems));
    finish(prover);
    g_assert_true(chosen_findings(prover).judgement->proof == first->proof);

    pf_document_undo(document);
    g_assert_cmpint(chosen_findings(prover).judgement->verdict, ==, PF_UNBEATABLE);
}

static void test_keeps_up_with_a_flurry(void)
{
    PfProver *prover = open_examples();
    PfDocument *document = pf_prover_document(prover);
    for (int i = 0; i < 300; i++) {
        set_tile(document, (PfPoint){2, 0}, i % 2 == 0 ? '4' : '0');
        g_main_context_iteration(NULL, i % 3 == 0 && pf_prover_is_busy(prover));
    }
    finish(prover);
    g_assert_cmpint(chosen_findings(prover).judgement->verdict, ==, PF_UNBEATABLE);

    /* Work that is under way does not keep it alive. */
    set_tile(document, (PfPoint){2, 0}, '4');
    g_assert_finalize_object(prover);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/prover/keeps-up-with-a-flurry", test_keeps_up_with_a_flurry);
    g_test_add_func("/prover/judges-every-level", test_judges_every_level);
    g_test_add_func("/prover/follows-edits", test_follows_edits);
    return g_test_run();
}
