# Both ./bootstrap and ./configure read this. Homebrew keeps its files where a compiler does not
# look, and its ncurses apart from those. It is not used where the system has that library itself.
if { test "$(uname)" = Darwin || ! pkg-config --exists 'ncursesw >= 6.1' 2>/dev/null; } &&
    homebrew=$(brew --prefix 2>/dev/null); then
    PKG_CONFIG_PATH="$homebrew/opt/ncurses/lib/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}"
    CPPFLAGS="${CPPFLAGS:-} -I$homebrew/include"
    LDFLAGS="${LDFLAGS:-} -L$homebrew/lib"
    PATH="$homebrew/opt/ncurses/bin:$PATH"
    export PKG_CONFIG_PATH CPPFLAGS LDFLAGS PATH
fi
