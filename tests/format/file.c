/* Saving never costs the old file. */
#include "format/file.h"

#include "base/error.h"
#include "base/limits.h"
#include "support/fixtures.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static void assert_holds(const char *path, const char *expected)
{
    g_autofree char *contents = test_read_file(path);
    g_assert_cmpstr(contents, ==, expected);
}

static void test_full_disk(void)
{
    g_autofree char *path = test_file("pack", "old");
    g_autofree char *large = g_strnfill(100000, 'x');
    g_autoptr(GError) error = NULL;

    struct rlimit usual;
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
    signal(SIGXFSZ, SIG_IGN);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4096, usual.rlim_max}));
    const bool is_saved = pf_file_save(path, large, 100000, &error);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));

    g_assert_false(is_saved);
    g_assert_cmpstr(error->message, ==, "cannot be saved: File too large");
    assert_holds(path, "old");
    g_autofree char *here = test_file("", NULL);
    g_autoptr(GDir) folder = g_dir_open(here, 0, NULL);
    g_assert_cmpstr(g_dir_read_name(folder), ==, "pack");
    g_assert_null(g_dir_read_name(folder));
}

static void test_keeps_link_and_mode(void)
{
    g_autofree char *target = test_file("target", NULL);
    g_autofree char *link = test_file("link", NULL);
    g_assert_no_errno(symlink("target", link));
    g_assert_true(pf_file_save(link, "one", 3, NULL));
    g_assert_no_errno(g_chmod(target, 0662));
    g_assert_true(pf_file_save(link, "two", 3, NULL));

    GStatBuf status;
    g_assert_no_errno(g_stat(target, &status));
    g_assert_cmpuint(status.st_mode & 0777, ==, 0662);
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    assert_holds(target, "two");
}

static void test_leaves_alone_what_it_should(void)
{
    g_autofree char *locked = test_file("locked", "old");
    g_autofree char *pipe = test_file("pipe", NULL);
    g_autofree char *loop = test_file("loop", NULL);
    g_autofree char *nowhere = test_file("no/such/folder", NULL);
    g_assert_no_errno(g_chmod(locked, 0444));
    g_assert_no_errno(mkfifo(pipe, 0600));
    g_assert_no_errno(symlink("loop", loop));

    const char *const paths[] = {locked, pipe, loop, nowhere, g_get_user_data_dir()};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(pf_file_save(paths[i], "new", 3, &error));
        g_assert_error(error, PF_ERROR, PF_ERROR_FILE);
    }
    assert_holds(locked, "old");
}

static void test_size_limit(void)
{
    g_autofree char *path = test_file("huge", "");
    g_autoptr(GError) error = NULL;
    g_assert_no_errno(truncate(path, (off_t)PF_MAX_FILE_BYTES + 1));
    g_assert_null(pf_pack_load(path, &error));
    test_assert_mentions(error->message, "huge: larger than the limit of 256 MB");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/file/full-disk", test_full_disk);
    g_test_add_func("/file/keeps-link-and-mode", test_keeps_link_and_mode);
    g_test_add_func("/file/leaves-alone-what-it-should", test_leaves_alone_what_it_should);
    g_test_add_func("/file/size-limit", test_size_limit);
    return g_test_run();
}
