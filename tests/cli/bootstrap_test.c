/* ./bootstrap and ./configure, on systems that are imitated by a few scripts. */
#include "support/test.h"

#include <sys/wait.h>

#include "support/files.h"
#include "support/program.h"
#include "support/pty.h"

/* A user who is not root, on a Debian without the linters. Its apt-get is busy at first. */
static void imitate_debian(void)
{
    shell("mkdir bin; for name in sh sed grep awk tr cut cat env dirname; do "
          "ln -s \"$(command -v $name)\" bin; done");
    write_file("bin/id", "#!/bin/sh\necho 1000\n");
    write_file("bin/sleep", "#!/bin/sh\n");
    write_file("bin/sudo", "#!/bin/sh\necho sudo >>calls; exec \"$@\"\n");
    write_file("bin/apt-get",
               "#!/bin/sh\necho \"$*\" >>calls\n"
               "[ -e freed ] || { : >freed; echo 'E: Could not get lock' >&2; exit 100; }\n");
    shell("chmod +x bin/id bin/sleep bin/sudo bin/apt-get");
}

static void start_bootstrap(void)
{
    imitate_debian();
    pty_start("xterm", "PATH=$PWD/bin exec \"$SOURCE_DIR/bootstrap\" tools");
    pty_wait_for("clang-tidy");
    pty_wait_for("with sudo? [Y/n]");
    assert_string_equal(output_of("ls"), "bin\n");
}

TEST(bootstrap_installs_nothing_if_the_user_says_no)
{
    start_bootstrap();
    pty_send("n\r");
    assert_int_equal(WEXITSTATUS(pty_wait_for_exit()), 1);
    assert_string_equal(output_of("ls"), "bin\n");
}

TEST(bootstrap_asks_before_sudo_and_waits_for_a_busy_package_manager)
{
    start_bootstrap();
    pty_send("\r");
    pty_wait_for("Waiting for another program");
    assert_int_equal(pty_wait_for_exit(), 0);
    assert_string_equal(output_of("grep -c update calls; grep -c 'install.*clang-tidy' calls"),
                        "2\n1\n");
}

TEST(homebrews_ncurses_is_found_where_the_system_has_none)
{
    static const char script[] = "PATH=$PWD:$PATH; PKG_CONFIG_PATH=; %s . "
                                 "\"$SOURCE_DIR/packaging/homebrew.sh\"; echo $PKG_CONFIG_PATH";
    write_file("brew", "#!/bin/sh\necho /brew\n");
    write_file("uname", "#!/bin/sh\necho Darwin\n");
    assert_string_equal(output_of(script, "chmod +x brew uname;"),
                        "/brew/opt/ncurses/lib/pkgconfig\n");
    assert_string_equal(output_of("grep -c packaging/homebrew.sh \"$SOURCE_DIR/configure\""),
                        "1\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(bootstrap_installs_nothing_if_the_user_says_no),
        pty_test(bootstrap_asks_before_sudo_and_waits_for_a_busy_package_manager),
        scratch_test(homebrews_ncurses_is_found_where_the_system_has_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
