/*
 * A worksheet as a web form; see web/sheet.js. It is given only what the blank paper sheet shows,
 * and not even the length of the table, which grows as the student types.
 */
#include "teach/sheet.h"

#include "files/shipped.h"
#include "formats/text/html_template.h"

static void put_grid(const struct sheet *sheet, struct json *json)
{
    const struct search *search = &sheet->search;
    char label[SHEET_LABEL_SIZE];
    json_open(json, "columns", JSON_SQUARE);
    for (int x = 0; x < search->grid.width; x++)
        json_put_count(json, NULL, search_rulers(search, (struct point){x, 0}).x);
    json_close(json);
    json_open(json, "rows", JSON_SQUARE);
    for (struct point at = {0, 0}; at.y < search->grid.height; at.y++) {
        json_open(json, NULL, JSON_BRACES);
        json_put_count(json, "number", search_rulers(search, at).y);
        json_open(json, "cells", JSON_SQUARE);
        for (at.x = 0; at.x < search->grid.width; at.x++) {
            sheet_label(sheet, at, label);
            json_open(json, NULL, JSON_SQUARE);
            json_put_text(json, NULL, search_cell(search, at).text);
            json_put_text(json, NULL, label);
            json_put_text(json, NULL,
                          point_equal(at, search->goal)          ? "B"
                          : point_equal(at, search->start)       ? "A"
                          : !space_can_stand(&search->space, at) ? "X"
                                                                 : "");
            json_close(json);
        }
        json_close(json);
        json_close(json);
    }
    json_close(json);
}

static bool fill(const void *context, struct json *json, struct error *error)
{
    const struct sheet *sheet = context;
    char label[SHEET_LABEL_SIZE];
    json_put_text(json, "file", sheet->order.form);
    json_put_text(json, "name", sheet->order.name);
    json_put_text(json, "id", sheet->order.id);
    json_put_text(json, "heading", sheet->heading);
    json_put_text(json, "title", sheet->order.title);
    json_put_text(json, "note", sheet->order.note);
    json_open(json, "lines", JSON_SQUARE);
    for (int i = 0; sheet->lines[i + 1][0]; i++)
        json_put_text(json, NULL, sheet->lines[i]);
    json_close(json);
    json_open(json, "table", JSON_SQUARE);
    for (int i = 0; i < sheet->column_count; i++) {
        sheet_entry(sheet, -1, sheet->columns[i], label);
        json_put_text(json, NULL, label);
    }
    json_close(json);
    json_put_truth(json, "asksGoal", sheet->asks_order);
    put_grid(sheet, json);
    return true;
}

bool sheet_write_form(const struct sheet *sheet, FILE *stream, struct error *error)
{
    const struct shipped_file *page = shipped_find(shipped_programs, "sheet.html");
    const struct shipped_file *script = shipped_find(shipped_programs, "sheet.js");
    if (!template_write((struct slice){(const char *)page->bytes, page->size}, fill, sheet, stream,
                        error))
        return false;
    fprintf(stream, "<script type=\"module\">\n%.*s</script>\n", (int)script->size, script->bytes);
    return true;
}
