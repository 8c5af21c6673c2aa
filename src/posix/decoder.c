/* The decoders of host/unicode.h, through iconv. */
#include <errno.h>
#include <iconv.h>

#include "host/unicode.h"

struct decoder *decoder_open(const char *encoding)
{
    iconv_t decoder = iconv_open("UTF-8", encoding);
    return (intptr_t)decoder == -1 ? NULL : (struct decoder *)decoder;
}

void decoder_close(struct decoder *decoder)
{
    iconv_close((iconv_t)decoder);
}

bool decoder_convert(struct decoder *decoder, char **from, size_t *left, char **to, size_t *space)
{
    return iconv((iconv_t)decoder, from, left, to, space) != (size_t)-1 || errno == EINVAL;
}
