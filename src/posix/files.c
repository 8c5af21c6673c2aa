/* The file system of host/files.h and paths.h, on POSIX. */
#include "host/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "base/folder.h"
#include "base/scan.h"
#include "posix/paths.h"

enum {
    MOST_LINKS = 40
};

struct file_status file_status_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (struct file_status){.kind = errno == ENOENT ? FILE_ABSENT : FILE_OTHER};
    enum file_kind kind = S_ISREG(status.st_mode)                               ? FILE_PLAIN
                          : S_ISDIR(status.st_mode)                             ? FILE_FOLDER
                          : S_ISCHR(status.st_mode) || S_ISFIFO(status.st_mode) ? FILE_STREAM
                                                                                : FILE_OTHER;
    return (struct file_status){kind,
                                status.st_size,
                                status.st_mtim.tv_sec,
                                status.st_mtim.tv_nsec,
                                (unsigned long long)status.st_dev,
                                status.st_ino};
}

long long stream_size(FILE *stream)
{
    struct stat status;
    return fstat(fileno(stream), &status) == 0 ? status.st_size : 0;
}

bool folder_visit(const char *path, bool (*visit)(void *context, const char *name), void *context,
                  struct error *error)
{
    DIR *stream = opendir(path);
    if (!stream)
        return FAIL_SYSTEM(error, errno, "%s: ", path);
    for (const struct dirent *entry; (entry = readdir(stream)) && visit(context, entry->d_name);)
        continue;
    closedir(stream);
    return true;
}

void make_absolute(const char *path, char absolute[TEXT_PATH_SIZE])
{
    char folder[TEXT_PATH_SIZE];
    char *real = *path ? realpath(path, NULL) : NULL;
    char *real_folder =
        *path && !real && text_path_beside(path, ".", folder) ? realpath(folder, NULL) : NULL;
    if (real_folder)
        text_format(absolute, TEXT_PATH_SIZE, "%s/%s", real_folder, text_file_name(path));
    else
        text_format(absolute, TEXT_PATH_SIZE, "%s", real ? real : path);
    free(real);
    free(real_folder);
}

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

void path_of_program(char path[TEXT_PATH_SIZE])
{
    char link[TEXT_PATH_SIZE] = "/proc/self/exe";
#ifdef __APPLE__
    _NSGetExecutablePath(link, &(uint32_t){sizeof link});
#endif
    if (!realpath(link, path))
        path[0] = '\0';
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

/* Like realpath, but the trailing parts of the path need not exist yet. */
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

static bool take_lock(int file)
{
    return fcntl(file, F_SETLK, &(struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET}) == 0;
}

int lock_file_create(char *path, const char *label)
{
    int file = mkstemp(path);
    if (file < 0 || (take_lock(file) && dprintf(file, "%s", label) > 0))
        return file;
    int cause = errno;
    unlink(path);
    close(file);
    errno = cause;
    return -1;
}

int lock_file_adopt(const char *path, char *label, size_t size)
{
    int file = open(path, O_RDWR);
    ssize_t length = file >= 0 && take_lock(file) ? read(file, label, size - 1) : -1;
    if (length >= 0)
        label[length] = '\0';
    else if (file >= 0)
        close(file);
    return length >= 0 ? file : -1;
}

void lock_file_release(int handle)
{
    close(handle);
}
