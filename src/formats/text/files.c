#include "formats/text/files.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/scan.h"

enum {
    MOST_LINKS = 40
};

bool follow_links(const char *path, char target[TEXT_PATH_SIZE])
{
    bool fits = text_format(target, TEXT_PATH_SIZE, "%s", path);
    for (int links = 0; fits && links < MOST_LINKS; links++) {
        char named[TEXT_PATH_SIZE];
        char next[TEXT_PATH_SIZE];
        ssize_t length = readlink(target, named, sizeof named - 1);
        if (length < 0)
            return true;
        named[length] = '\0';
        fits = text_path_beside(target, named, next);
        memcpy(target, next, sizeof next);
    }
    errno = fits ? ELOOP : ENAMETOOLONG;
    return false;
}

bool make_folders_for(const char *path, unsigned mode, struct error *error)
{
    for (const char *slash = *path ? strchr(path + 1, '/') : NULL; slash;
         slash = strchr(slash + 1, '/')) {
        char folder[TEXT_PATH_SIZE];
        TEXT_FORMAT(folder, "%.*s", (int)(slash - path), path);
        if (mkdir(folder, (mode_t)mode) != 0 && errno != EEXIST)
            return FAIL_SYSTEM(error, errno, "cannot make the folder %s: ", folder);
    }
    return true;
}

bool has_contents(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool is_same_file(const char *path, const char *other)
{
    struct stat one;
    struct stat two;
    return stat(path, &one) == 0 && stat(other, &two) == 0 && one.st_dev == two.st_dev &&
           one.st_ino == two.st_ino;
}

/* Links are followed as far as the path exists. The rest will be made of plain folders. */
static bool resolve(const char *path, char resolved[PATH_MAX])
{
    if (!realpath(*path == '/' ? "/" : ".", resolved))
        return false;
    for (struct slice name; scan_token(&path, "/", &name);) {
        char longer[PATH_MAX];
        if (!TEXT_FORMAT(longer, "%s/%.*s", resolved, (int)name.length, name.text))
            return false;
        char real[PATH_MAX];
        if (realpath(longer, real))
            text_format(resolved, PATH_MAX, "%s", real);
        else if (text_ends_with(longer, "/.."))
            *strrchr(resolved, '/') = '\0';
        else if (!text_ends_with(longer, "/."))
            text_format(resolved, PATH_MAX, "%s", longer);
    }
    return true;
}

bool is_inside_folder(const char *path, const char *folder)
{
    char resolved[PATH_MAX];
    if (!resolve(path, resolved))
        return false;
    for (char *slash; !is_same_file(resolved, folder); *slash = '\0')
        if (!(slash = strrchr(resolved, '/')))
            return false;
    return true;
}

bool is_standard_output(const char *path)
{
    return text_equal(path, "-") ||
           (text_starts_with(path, "/dev/") && is_same_file(path, "/dev/stdout")) ||
           text_equal(path, "/proc/self/fd/1");
}

bool is_stream(const char *path)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    return is_standard_output(path) || text_equal(path, "/dev/stderr") ||
           text_starts_with(path, "/dev/fd/") ||
           (exists && (S_ISCHR(status.st_mode) || S_ISFIFO(status.st_mode)));
}
