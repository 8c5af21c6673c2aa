#include "base/folder.h"

#include <ctype.h>
#include <string.h>

bool has_contents(const char *path)
{
    struct file_status status = file_status_of(path);
    return status.kind == FILE_PLAIN && status.size > 0;
}

bool is_folder(const char *path)
{
    return file_status_of(path).kind == FILE_FOLDER;
}

bool is_same_file(const char *path, const char *other)
{
    struct file_status one = file_status_of(path);
    struct file_status two = file_status_of(other);
    bool exists = one.kind != FILE_ABSENT && one.kind != FILE_OTHER;
    return exists && one.kind == two.kind && one.device == two.device && one.inode == two.inode;
}

bool is_standard_output(const char *path)
{
    return text_equal(path, "-") ||
           (text_starts_with(path, "/dev/") && is_same_file(path, "/dev/stdout")) ||
           text_equal(path, "/proc/self/fd/1");
}

bool is_stream(const char *path)
{
    return is_standard_output(path) || text_equal(path, "/dev/stderr") ||
           text_starts_with(path, "/dev/fd/") || file_status_of(path).kind == FILE_STREAM;
}

/* Compares the numbers at the start of the two strings, and advances both past them. */
static int compare_numbers(const char **a, const char **b)
{
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    size_t digits = strspn(*a, "0123456789");
    size_t other_digits = strspn(*b, "0123456789");
    int order = digits != other_digits ? (digits < other_digits ? -1 : 1) : strncmp(*a, *b, digits);
    *a += digits;
    *b += other_digits;
    return order;
}

/* Natural sort order: room2 comes before room10, and case only breaks ties. */
static int by_name(const void *one, const void *other)
{
    const char *names[] = {((const struct folder_entry *)one)->name,
                           ((const struct folder_entry *)other)->name};
    const char *a = names[0];
    const char *b = names[1];
    int order = 0;
    while (order == 0 && *a && *b) {
        if (isdigit((unsigned char)*a) && isdigit((unsigned char)*b))
            order = compare_numbers(&a, &b);
        else
            order = tolower((unsigned char)*a++) - tolower((unsigned char)*b++);
    }
    if (order == 0)
        order = (*a != '\0') - (*b != '\0');
    return order != 0 ? order : strcmp(names[0], names[1]);
}

struct listing {
    folder_t *folder;
    const char *path, *prefix;
    bool has_memory;
};

static bool add_entry(void *context, const char *name)
{
    struct listing *listing = context;
    char path[TEXT_PATH_SIZE];
    if (!text_starts_with(name, listing->prefix) || (*name == '.' && *listing->prefix != '.') ||
        !TEXT_FORMAT(path, "%s%s", listing->path, name))
        return true;
    /* Reading a pipe or a device could block, so those are not offered. */
    struct file_status status = file_status_of(path);
    if (status.kind != FILE_PLAIN && status.kind != FILE_FOLDER)
        return true;
    struct folder_entry entry = {.is_folder = status.kind == FILE_FOLDER, .size = status.size};
    TEXT_FORMAT(entry.name, "%s%s", name, entry.is_folder ? "/" : "");
    listing->has_memory = ARRAY_PUSH(listing->folder, entry);
    return listing->has_memory;
}

bool folder_list(folder_t *folder, const char *path, const char *prefix, struct error *error)
{
    folder->count = 0;
    struct listing listing = {folder, path, prefix, true};
    if (!folder_visit(*path ? path : ".", add_entry, &listing, error))
        return false;
    if (folder->count > 1)
        qsort(folder->items, (size_t)folder->count, sizeof *folder->items, by_name);
    return listing.has_memory || FAIL_NO_MEMORY(error);
}

bool folder_join(const char *folder, const char *name, char path[TEXT_PATH_SIZE])
{
    return text_format(path, TEXT_PATH_SIZE, "%s%s", !*folder && *name == '-' ? "./" : folder,
                       name);
}

bool folder_expand_home(const char *typed, char path[TEXT_PATH_SIZE])
{
    const char *home = getenv("HOME");
    if (home && text_starts_with(typed, "~/"))
        return text_format(path, TEXT_PATH_SIZE, "%s%s", home, typed + 1);
    return text_format(path, TEXT_PATH_SIZE, "%s", typed);
}

bool folder_of_user(const char *variable, const char *in_home, char path[TEXT_PATH_SIZE])
{
    const char *base = getenv(variable);
    const char *home = getenv("HOME");
    if (base && base[0] == '/')
        return text_format(path, TEXT_PATH_SIZE, "%s/wavefront", base);
    return home && home[0] && text_format(path, TEXT_PATH_SIZE, "%s/%s/wavefront", home, in_home);
}
