/* The atomic saves of host/safe_save.h, on POSIX. */
#include "host/safe_save.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/folder.h"
#include "base/progress.h"
#include "posix/paths.h"

/* The state of one file that is being replaced. */
struct replacement {
    char target[TEXT_PATH_SIZE]; /* the path after following symbolic links */
    struct stat wanted;          /* the owner and mode */
    FILE *draft;
    FILE *old; /* the existing file; NULL if there is none or it is not needed */
    bool keeps_old;
    char fresh[TEXT_PATH_SIZE], spare[TEXT_PATH_SIZE]; /* hidden copies of `draft`, `old`; or "" */
};

static bool fail_with(struct error *error, int code)
{
    error_from_errno(error, code);
    return false;
}

/* Finds the owner and mode that the new file should have, and whether it may be written at all. */
static bool inspect(const char *path, struct stat *wanted, struct error *error)
{
    if (stat(path, wanted) != 0) {
        if (errno != ENOENT)
            return fail_with(error, errno);
        mode_t mask = umask(0);
        umask(mask);
        *wanted = (struct stat){.st_mode = 0666 & ~mask, .st_uid = (uid_t)-1, .st_gid = (gid_t)-1};
        return true;
    }
    if (!S_ISREG(wanted->st_mode))
        return FAIL(error, S_ISDIR(wanted->st_mode) ? "it is a folder" : "it is not a plain file");
    /* Renaming would get around a read-only file's protection. */
    return access(path, W_OK) == 0 || fail_with(error, errno);
}

static bool copy_permissions(int file, const struct stat *wanted)
{
    /* Only root may change the owner, but a group member may set the group. Both may fail. */
    bool same_group = fchown(file, wanted->st_uid, wanted->st_gid) == 0 ||
                      fchown(file, (uid_t)-1, wanted->st_gid) == 0;
    mode_t mode = wanted->st_mode & (same_group ? 07777 : 0777);
    /* A FAT memory stick has no permissions to set. */
    return fchmod(file, mode) == 0 || errno == EPERM || errno == ENOTSUP;
}

/* Blocks all signals and returns the previous mask. Restoring it delivers any pending signals. */
static sigset_t hold_signals(void)
{
    sigset_t all;
    sigset_t earlier;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &earlier);
    return earlier;
}

/* Creates a hidden file beside the target. `name` gets its path, or "" if none was created. */
static FILE *open_beside(const char *target, char name[TEXT_PATH_SIZE], struct error *error)
{
    errno = ENAMETOOLONG;
    int file = text_path_beside(target, ".wavefront-XXXXXX", name) ? mkstemp(name) : -1;
    FILE *stream = file >= 0 ? fdopen(file, "w+") : NULL;
    if (stream)
        return stream;
    (void)(errno == ENOENT ? FAIL(error, "its folder does not exist") : fail_with(error, errno));
    if (file >= 0)
        close(file);
    else
        name[0] = '\0';
    return NULL;
}

static bool write_all(const struct save_file *file, FILE *stream, struct error *error)
{
    bool made = file->write(file->contents, stream, error);
    /* A cancelled writer may just stop early without failing, so check for that here. */
    if (progress_is_stopped())
        return FAIL_STOPPED(error);
    return ((fflush(stream) == 0 && !ferror(stream)) || fail_with(error, errno)) && made;
}

static bool write_draft(struct replacement *replacement, const struct save_file *file,
                        struct error *error)
{
    char name[TEXT_PATH_SIZE];
    if (!follow_links(file->path, replacement->target))
        return fail_with(error, errno);
    if (!inspect(replacement->target, &replacement->wanted, error))
        return false;
    sigset_t signals = hold_signals();
    replacement->draft = open_beside(replacement->target, name, error);
    unlink(name);
    pthread_sigmask(SIG_SETMASK, &signals, NULL);
    return replacement->draft ? write_all(file, replacement->draft, error) : false;
}

static bool have_same_bytes(FILE *one, FILE *other)
{
    char bytes[2][BUFSIZ];
    if (fseek(one, 0, SEEK_SET) != 0 || fseek(other, 0, SEEK_SET) != 0)
        return false;
    for (;;) {
        size_t count = fread(bytes[0], 1, BUFSIZ, one);
        if (count != fread(bytes[1], 1, BUFSIZ, other) || memcmp(bytes[0], bytes[1], count) != 0)
            return false;
        if (count < BUFSIZ)
            return true;
    }
}

/* Opens the old file if it is needed for a backup, or for a rollback if a later file fails. */
static bool open_old(struct replacement *replacement, bool keeps_old, bool is_last,
                     struct error *error)
{
    if (is_last && !keeps_old)
        return true;
    replacement->old = fopen(replacement->target, "r");
    if (!replacement->old)
        return errno == ENOENT || fail_with(error, errno);
    replacement->keeps_old = keeps_old && replacement->wanted.st_size > 0 &&
                             !have_same_bytes(replacement->old, replacement->draft);
    return true;
}

static bool copy_beside(const struct replacement *replacement, FILE *source,
                        char name[TEXT_PATH_SIZE], struct error *error)
{
    char bytes[1 << 16];
    FILE *copy = open_beside(replacement->target, name, error);
    if (!copy)
        return false;
    bool copied =
        copy_permissions(fileno(copy), &replacement->wanted) && fseek(source, 0, SEEK_SET) == 0;
    while (copied && !feof(source)) {
        size_t count = fread(bytes, 1, sizeof bytes, source);
        copied = !ferror(source) && fwrite(bytes, 1, count, copy) == count;
    }
    copied = (copied && fflush(copy) == 0 && fsync(fileno(copy)) == 0) || fail_with(error, errno);
    return (fclose(copy) == 0 || fail_with(error, errno)) && copied;
}

static bool move(char hidden[TEXT_PATH_SIZE], const char *path, struct error *error)
{
    if (rename(hidden, path) != 0)
        return fail_with(error, errno);
    hidden[0] = '\0';
    return true;
}

/* Does every step that needs disk space, so that a full disk fails before any file is replaced. */
static bool stage(struct replacement *replacement, bool is_last, char *kept, struct error *error)
{
    if (!copy_beside(replacement, replacement->draft, replacement->fresh, error))
        return false;
    if (replacement->keeps_old) {
        text_format(kept, TEXT_PATH_SIZE, "%s~", replacement->target);
        if (!copy_beside(replacement, replacement->old, replacement->spare, error) ||
            !move(replacement->spare, kept, error))
            return FAIL_WITHIN(error, "the old one cannot be kept as %s: ", kept);
    }
    return is_last || !replacement->old ||
           copy_beside(replacement, replacement->old, replacement->spare, error);
}

/* Makes the rename survive a power cut. Errors are ignored, as some file systems cannot do this. */
static void sync_folder(const char *path)
{
    char name[TEXT_PATH_SIZE];
    int folder = text_path_beside(path, ".", name) ? open(name, O_RDONLY) : -1;
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static void take_back(struct replacement *replacement)
{
    if (replacement->old)
        move(replacement->spare, replacement->target, &(struct error){0});
    else
        unlink(replacement->target);
}

/* Returns the index of the file that failed, or `count`. */
static int commit(struct replacement *replacements, int count, struct save_mode *save_mode,
                  struct error *error)
{
    for (int i = 0; i < count; i++)
        if (!stage(&replacements[i], i == count - 1, save_mode->kept[i], error))
            return i;
    for (int i = 0; i < count; i++) {
        if (!move(replacements[i].fresh, replacements[i].target, error)) {
            for (int done = 0; done < i; done++)
                take_back(&replacements[done]);
            return i;
        }
        sync_folder(replacements[i].target);
    }
    return count;
}

static void clean_up(struct replacement *replacement)
{
    if (replacement->fresh[0])
        unlink(replacement->fresh);
    if (replacement->spare[0])
        unlink(replacement->spare);
    if (replacement->draft)
        fclose(replacement->draft);
    if (replacement->old)
        fclose(replacement->old);
}

/* Returns the index of the file that failed, or `count` on success. */
static int replace(const struct save_file *files, int count, struct save_mode *save_mode,
                   struct error *error)
{
    struct replacement replacements[SAVE_MOST_FILES] = {0};
    int done = 0;
    for (; done < count; done++)
        if (!write_draft(&replacements[done], &files[done], error) ||
            !open_old(&replacements[done], save_mode->keeps_old, done == count - 1, error))
            break;

    sigset_t signals = hold_signals();
    if (done == count)
        done = commit(replacements, count, save_mode, error);
    for (int i = 0; i < count; i++)
        clean_up(&replacements[i]);
    pthread_sigmask(SIG_SETMASK, &signals, NULL);
    return done;
}

static bool write_stream(const struct save_file *file, struct error *error)
{
    if (is_standard_output(file->path))
        return file->write(file->contents, stdout, error);
    FILE *stream = fopen(file->path, "a");
    if (!stream)
        return fail_with(error, errno);
    bool written = write_all(file, stream, error);
    fclose(stream);
    return written;
}

bool safe_save_together(const struct save_file *files, int count, struct save_mode *save_mode,
                        struct error *error)
{
    struct save_mode plain = {0};
    save_mode = save_mode ? save_mode : &plain;
    int done = save_mode->takes_streams && count == 1 && is_stream(files->path)
                   ? write_stream(files, error)
                   : replace(files, count, save_mode, error);
    return done == count || FAIL_WITHIN(error, "cannot save %s: ", files[done].path);
}
