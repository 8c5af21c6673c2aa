/*
 * A web page that takes its contents as JSON. The template has an element
 *
 *     <script type="application/json" id="contents">null</script>
 *
 * and only that null is replaced. Users' text therefore never becomes markup.
 */
#ifndef FORMATS_TEXT_HTML_TEMPLATE_H
#define FORMATS_TEXT_HTML_TEMPLATE_H

#include "base/scan.h"
#include "formats/text/json.h"

#define TEMPLATE_ELEMENT "<script type=\"application/json\" id=\"contents\">"

/* Adds members to the open object. */
typedef bool template_filler(const void *context, struct json *json, struct error *error);

bool template_write(struct slice page, template_filler *fill, const void *context, FILE *stream,
                    struct error *error);

#endif
