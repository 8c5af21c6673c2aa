AC_PREREQ([2.69])
AC_INIT([wavefront], [0.3.0])
AC_CONFIG_SRCDIR([src/search/wave.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects no-define -Wall -Werror])
AM_SILENT_RULES([yes])

. "$srcdir/packaging/homebrew.sh"

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AM_PROG_AR
AC_PROG_RANLIB
AC_SEARCH_LIBS([lround], [m])
AC_SEARCH_LIBS([pthread_create], [pthread])

PKG_PROG_PKG_CONFIG
PKG_CHECK_MODULES([TERMINAL], [ncursesw >= 6.1 termkey >= 0.20], [],
  [AC_MSG_ERROR([ncursesw and libtermkey are needed; ./bootstrap installs or lists them])])
dnl The libraries' own feature macros would hide the system's extensions, such as SIGWINCH on macOS.
TERMINAL_CFLAGS="-DNCURSES_WIDECHAR=1 `echo "$TERMINAL_CFLAGS" | sed 's/-D_[[A-Z]]*_SOURCE[[=0-9]]*//g'`"

dnl macOS has its own name for a file's time.
AC_CHECK_MEMBER([struct stat.st_mtim], [],
  [AC_DEFINE([st_mtim], [st_mtimespec])], [[#include <sys/stat.h>]])

PKG_CHECK_MODULES([FORMAT], [libpng >= 1.6 libjpeg yaml-0.1 jansson >= 2.7 libutf8proc], [],
  [AC_MSG_ERROR([libpng, libjpeg, libyaml, Jansson and utf8proc are needed; ./bootstrap installs or lists them])])
AC_SEARCH_LIBS([csv_fwrite], [csv], [],
  [AC_MSG_ERROR([libcsv is needed; ./bootstrap installs or lists it])])
AC_SEARCH_LIBS([iconv_open], [iconv], [], [AC_MSG_ERROR([iconv is needed])])

AC_ARG_WITH([cairo], [AS_HELP_STRING([--without-cairo], [leave out PNG, SVG, PDF and GIF])])
AC_ARG_WITH([giflib], [AS_HELP_STRING([--without-giflib], [leave out GIF])])
have_cairo=no
have_gif=no
AS_IF([test "$with_cairo" != no],
  [PKG_CHECK_MODULES([CAIRO], [cairo >= 1.16 cairo-pdf cairo-svg pangocairo >= 1.44 zlib], [have_cairo=yes],
    [AC_MSG_WARN([without cairo and Pango, PNG, SVG, PDF and GIF are left out])])])
dnl The warnings are for this project's code, and not for the headers of GLib.
CAIRO_CFLAGS=$(echo " $CAIRO_CFLAGS" | sed 's/ -I/ -isystem /g')
AS_IF([test "$have_cairo" = yes], [AC_DEFINE([HAVE_CAIRO])])
AS_IF([test "$have_cairo" = yes && test "$with_giflib" != no],
  [AC_CHECK_LIB([gif], [EGifGCBToExtension], [AC_CHECK_HEADER([gif_lib.h], [have_gif=yes])])])
AS_IF([test "$have_gif" = yes], [AC_DEFINE([HAVE_GIF]) AC_SUBST([GIF_LIBS], [-lgif])])
AM_CONDITIONAL([HAVE_CAIRO], [test "$have_cairo" = yes])
AM_CONDITIONAL([HAVE_GIF], [test "$have_gif" = yes])

AC_ARG_WITH([libsixel], [AS_HELP_STRING([--without-libsixel], [show no sixel graphics])])
have_sixel=no
AS_IF([test "$have_cairo" = yes && test "$with_libsixel" != no],
  [PKG_CHECK_MODULES([SIXEL], [libsixel], [have_sixel=yes],
    [AC_MSG_WARN([without libsixel, terminals that take sixel show characters])])])
AS_IF([test "$have_sixel" = yes], [AC_DEFINE([HAVE_SIXEL])])
AM_CONDITIONAL([HAVE_SIXEL], [test "$have_sixel" = yes])

AC_ARG_WITH([stb], [AS_HELP_STRING([--without-stb], [do not read BMP])])
AS_IF([test "$with_stb" != no],
  [AC_CHECK_HEADER([stb/stb_image.h], [AC_DEFINE([HAVE_STB])],
    [AC_MSG_WARN([without stb_image, BMP is not read])])])

PKG_CHECK_MODULES([TEST], [cmocka vterm], [have_test_libraries=yes],
  [have_test_libraries=no
   AC_MSG_WARN([without cmocka and libvterm, 'make check' cannot run])])
AM_CONDITIONAL([HAVE_TEST_LIBRARIES], [test "$have_test_libraries" = yes])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AM_CONDITIONAL([WERROR], [test "$enable_werror" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
