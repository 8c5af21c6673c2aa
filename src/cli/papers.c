#include "cli/papers.h"

#include "base/folder.h"
#include "cli/cli.h"
#include "host/safe_save.h"

static const char *const paper_words[] = {"a4", "letter", NULL};
static const struct setting paper_setting[] = {
    {"paper", "Print on this paper", SETTING_CHOICE, .choices = paper_words}, {0}};
const struct option_group paper_option = {NULL, paper_setting};

static const struct setting encoding_setting[] = {
    {"encoding", "Read the list of names in this encoding, such as cp1252, and not as UTF-8",
     SETTING_TEXT, .high = ENCODING_SIZE - 1, .placeholder = "NAME"},
    {0}};
const struct option_group encoding_option = {NULL, encoding_setting};

struct print_job {
    struct papers papers;
    enum paper paper;
};

static bool write_text(const void *context, FILE *stream, struct error *error)
{
    const struct print_job *job = context;
    for (int i = 0; i < job->papers.count; i++) {
        struct sheet sheet;
        if (!sheet_init(&sheet, job->papers.orders[i]))
            return FAIL_NO_MEMORY(error);
        sheet_write_text(&sheet, stream);
        sheet_free(&sheet);
    }
    return true;
}

static bool write_form(const void *context, FILE *stream, struct error *error)
{
    const struct print_job *job = context;
    struct sheet sheet;
    if (!sheet_init(&sheet, job->papers.orders[0]))
        return FAIL_NO_MEMORY(error);
    bool written = sheet_write_form(&sheet, stream, error);
    sheet_free(&sheet);
    return written;
}

static bool write_pdf(const void *context, FILE *stream, struct error *error)
{
#ifdef HAVE_CAIRO
    const struct print_job *job = context;
    struct message warning = {0};
    bool written =
        sheet_write_pdf(job->papers.orders, job->papers.count, job->paper, stream, &warning, error);
    if (warning.text[0] && job->papers.orders[0].kind != SHEET_KEY)
        cli_note("%s", warning.text);
    return written;
#else
    return FAIL(error,
                "PDF needs cairo, which this wavefront was built without; the text is written");
#endif
}

bool papers_place_file(const struct arguments *arguments, const char *path, struct error *error)
{
    return make_folders_for(path, 0777, error) && cli_check_output(arguments, path, error);
}

bool papers_save(const struct arguments *arguments, const char *folder, const char *name,
                 struct papers papers, struct error *error)
{
    struct print_job job = {papers, PAPER_A4};
    char path[TEXT_PATH_SIZE];
    save_writer *write = text_ends_with(name, ".pdf")    ? write_pdf
                         : text_ends_with(name, ".html") ? write_form
                                                         : write_text;
    TEXT_FORMAT(path, "%s/%s", folder, name);
    return arguments_apply(arguments, &paper_option, &job.paper, error) &&
           papers_place_file(arguments, path, error) && safe_save(path, write, &job, NULL, error);
}
