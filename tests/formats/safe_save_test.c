/* A save replaces a file whole or not at all. */
#include "support/test.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/safe_save.h"
#include "support/files.h"

static struct error error;

static bool write_text(const void *text, FILE *stream, struct error *unused)
{
    (void)unused;
    fputs(text, stream);
    return true;
}

static bool save(const char *path, const char *text)
{
    return safe_save(path, write_text, text, NULL, &error);
}

static struct stat status_of(const char *path)
{
    struct stat status;
    REQUIRE(lstat(path, &status) == 0);
    return status;
}

TEST(a_new_file_obeys_the_umask)
{
    mode_t old = umask(027);
    assert_true(save("room", "new"));
    umask(old);
    assert_int_equal(status_of("room").st_mode & 0777, 0640);
    assert_int_equal(count_files(), 1);
}

TEST(permissions_are_kept)
{
    write_file("room", "old");
    REQUIRE(chmod("room", 0604) == 0);
    assert_true(save("room", "new"));
    assert_string_equal(read_file("room"), "new");
    assert_int_equal(status_of("room").st_mode & 0777, 0604);
}

TEST(links_stay_links_even_when_they_dangle)
{
    REQUIRE(mkdir("far", 0700) == 0 && symlink("room", "far/inner") == 0 &&
            symlink("far/inner", "outer") == 0);
    assert_true(save("outer", "first"));
    assert_true(save("outer", "second"));
    assert_string_equal(read_file("far/room"), "second");
    assert_true(S_ISLNK(status_of("outer").st_mode) && S_ISLNK(status_of("far/inner").st_mode));
}

TEST(a_failed_write_leaves_the_old_file_and_no_litter)
{
    struct rlimit old;
    write_file("room", "old");
    signal(SIGXFSZ, SIG_IGN);
    REQUIRE(getrlimit(RLIMIT_FSIZE, &old) == 0 &&
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, old.rlim_max}) == 0);
    bool saved = save("room", "more than four bytes");
    REQUIRE(setrlimit(RLIMIT_FSIZE, &old) == 0);

    assert_false(saved);
    assert_string_equal(error.text, "cannot save room: File too large");
    assert_string_equal(read_file("room"), "old");
    assert_int_equal(count_files(), 1);
}

static bool die_halfway(const void *text, FILE *stream, struct error *unused)
{
    write_text(text, stream, unused);
    fflush(stream);
    return raise(SIGKILL) == 0;
}

TEST(a_kill_in_the_middle_leaves_the_old_file_alone)
{
    int status;
    write_file("room", "old");
    if (fork() == 0)
        _exit(safe_save("room", die_halfway, "half", NULL, &error));
    REQUIRE(wait(&status) > 0 && WIFSIGNALED(status));
    assert_string_equal(read_file("room"), "old");
    assert_int_equal(count_files(), 1);
}

TEST(a_read_only_folder_is_named_and_left_alone)
{
    enum {
        NOBODY = 65534
    };
    write_file("room", "old");
    /* Permissions do not stop root. */
    uid_t user = geteuid();
    REQUIRE(chmod("room", 0666) == 0 && chmod(".", 0555) == 0 &&
            (user != 0 || seteuid(NOBODY) == 0));
    bool saved = save("room", "new");
    REQUIRE(seteuid(user) == 0 && chmod(".", 0700) == 0);

    assert_false(saved);
    assert_string_equal(error.text, "cannot save room: Permission denied");
    assert_string_equal(read_file("room"), "old");
}

TEST(impossible_targets_are_named)
{
    REQUIRE(mkdir("folder", 0700) == 0 && mkfifo("pipe", 0600) == 0 &&
            symlink("loop", "loop") == 0);
    assert_false(save("folder", ""));
    assert_string_equal(error.text, "cannot save folder: it is a folder");
    assert_false(save("pipe", ""));
    assert_string_equal(error.text, "cannot save pipe: it is not a plain file");
    assert_false(save("absent/room", ""));
    assert_string_equal(error.text, "cannot save absent/room: its folder does not exist");
    assert_false(save("loop", ""));
    assert_contains(error.text, "symbolic links");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_new_file_obeys_the_umask),
        scratch_test(permissions_are_kept),
        scratch_test(links_stay_links_even_when_they_dangle),
        scratch_test(a_failed_write_leaves_the_old_file_and_no_litter),
        scratch_test(a_kill_in_the_middle_leaves_the_old_file_alone),
        scratch_test(a_read_only_folder_is_named_and_left_alone),
        scratch_test(impossible_targets_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
