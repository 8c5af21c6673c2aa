#include "formats/text/html_template.h"

#include <string.h>

bool template_write(struct slice page, template_filler *fill, const void *context, FILE *stream,
                    struct error *error)
{
    static const char empty[] = TEMPLATE_ELEMENT "null";
    const char *element = memmem(page.text, page.length, empty, strlen(empty));
    if (!element)
        return FAIL(error, "the web page has no place for its contents");
    const char *rest = element + strlen(empty);
    fwrite(page.text, 1, (size_t)(element - page.text) + strlen(TEMPLATE_ELEMENT), stream);
    struct json json = json_begin(stream, JSON_BRACES);
    json.is_in_html = true;
    if (!fill(context, &json, error) || !json_end(&json, error))
        return false;
    fwrite(rest, 1, page.length - (size_t)(rest - page.text), stream);
    return true;
}
