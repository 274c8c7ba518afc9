/* What the command writes for programs is the same in every language. */
#include "games/games.h"
#include "support/fixtures.h"

#include <gio/gio.h>

/* Turkish has no catalog, but it has a decimal comma, and an I whose small letter is not i. */
static const char *const locales[] = {"hu_HU", "pt_BR", "ru_RU", "th_TH", "tr_TR"};

static void compile_locale(const char *locale)
{
    g_autofree char *path = g_strconcat(g_get_user_data_dir(), "/", locale, ".UTF-8", NULL);
    g_autoptr(GSubprocess) compiler = g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, "localedef",
                                                       "-i", locale, "-f", "UTF-8", path, NULL);
    g_assert_true(g_subprocess_wait_check(compiler, NULL, NULL));
}

/* Runs shell commands in the locale's own folder, and returns their standard output. */
static GBytes *run_in(const char *locale, const char *script)
{
    g_autofree char *name = g_strconcat(locale, ".UTF-8", NULL);
    g_autofree char *folder = test_file(locale, NULL);
    g_autofree char *examples = test_source_path("tests/data");
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE);
    g_subprocess_launcher_set_cwd(launcher, folder);
    g_subprocess_launcher_setenv(launcher, "DATA", examples, TRUE);
    g_subprocess_launcher_setenv(launcher, "LC_ALL", name, TRUE);
    g_subprocess_launcher_setenv(launcher, "LOCPATH", g_get_user_data_dir(), TRUE);
    g_subprocess_launcher_unsetenv(launcher, "LANGUAGE");
    g_autoptr(GSubprocess) shell =
        g_subprocess_launcher_spawn(launcher, NULL, "sh", "-ec", script, NULL);
    GBytes *output = NULL;
    g_assert_true(g_subprocess_communicate(shell, NULL, NULL, &output, NULL, NULL));
    g_assert_true(g_subprocess_get_successful(shell));
    g_assert_cmpuint(g_bytes_get_size(output), >, 0);
    return output;
}

/* In how many of the locales a script prints something else than in English. */
static size_t count_differences(const char *script)
{
    g_autoptr(GBytes) english = run_in("C", script);
    size_t count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(locales); i++) {
        g_autoptr(GBytes) output = run_in(locales[i], script);
        count += !g_bytes_equal(output, english);
    }
    return count;
}

#define CHECK_FAULTY_TRACKS "! \"$PLAYFIELD\" check \"$DATA/racer-verdicts.playfield.json\""

static void test_words_are_translated(void)
{
    g_assert_cmpuint(count_differences(CHECK_FAULTY_TRACKS), ==, G_N_ELEMENTS(locales) - 1);
}

static void test_json_is_not(void)
{
    g_assert_cmpuint(count_differences(CHECK_FAULTY_TRACKS " --json"), ==, 0);
}

static void test_files_are_the_same(const PfKind *kind)
{
    const bool has_tiles = kind->schema->layers[0].type == PF_LAYER_TILES;
    g_autofree char *script =
        g_strdup_printf("kind=%s out=Out.%s\n"
                        "\"$PLAYFIELD\" generate $kind -o made.json\n"
                        "\"$PLAYFIELD\" check made.json --json --replays .\n"
                        "\"$PLAYFIELD\" replay made.json $kind-1.replay.json --json\n"
                        "\"$PLAYFIELD\" export made.json -o made.svg\n"
                        "\"$PLAYFIELD\" export made.json -o $out\n"
                        "\"$PLAYFIELD\" import $out -o back.json\n"
                        "\"$PLAYFIELD\" import $out $out -o BIG.json\n"
                        "LC_ALL=C sh -c 'cat *'",
                        kind->id, has_tiles ? "tmj" : "png");
    g_assert_cmpuint(count_differences(script), ==, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);

    for (size_t i = 0; i < G_N_ELEMENTS(locales); i++)
        compile_locale(locales[i]);
    g_test_add_func("/locales/words-are-translated", test_words_are_translated);
    g_test_add_func("/locales/json-is-not", test_json_is_not);
    test_add_for_every_game("files-are-the-same-in-every-locale", test_files_are_the_same);
    return g_test_run();
}
