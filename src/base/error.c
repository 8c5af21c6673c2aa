#include "base/error.h"

#include <errno.h>
#include <string.h>

#include "base/text.h"

void error_set(struct error *error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    text_vformat(error->text, sizeof error->text, format, values);
    va_end(values);
    error->kind = ERROR_GENERAL;
}

void error_no_memory(struct error *error)
{
    *error = (struct error){ERROR_NO_MEMORY, "out of memory"};
}

void error_stopped(struct error *error)
{
    *error = (struct error){ERROR_STOPPED, "cancelled"};
}

void error_from_errno(struct error *error, int code)
{
    error_set(error, "%s", strerror(code));
    error->kind = code == ENOMEM      ? ERROR_NO_MEMORY
                  : code == ECANCELED ? ERROR_STOPPED
                                      : ERROR_GENERAL;
}

void error_prefix(struct error *error, const char *format, ...)
{
    struct error cause = *error;
    va_list values;
    va_start(values, format);
    /* Half the space at most, so that a long file name cannot crowd out the cause. */
    text_vformat(error->text, sizeof error->text / 2, format, values);
    va_end(values);
    TEXT_APPEND(error->text, "%s", cause.text);
}
