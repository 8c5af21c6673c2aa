#include "teach/class/columns.h"

#include <string.h>

#include "base/geometry.h"
#include "base/text.h"

enum {
    MOST_LINES_ABOVE = 10,
    MOST_COLUMNS = 40, /* later columns are ignored */
};

/* Known headings, as slugs in order of preference. Moodle translates its headings. */
static const char whole_names[] =
    " name names student pupil pupils learner students student-name full-name "
    "vollständiger-name nom-complet nombre-completo ";
static const char given_names[] =
    " first-name firstname first given-name forename vorname prénom nombre nome voornaam ";
static const char family_names[] =
    " last-name lastname last family-name surname nachname nom "
    "nom-de-famille apellido-s apellidos cognome sobrenome achternaam ";
static const char ids[] =
    " identifier identifiant id student-id id-number student-number student-no sis-user-id user-id "
    "matric matricola matriculation-number matrikelnummer id-nummer numéro-d-identification "
    "número-de-id sis-login-id username login "
    "email-address email e-mail e-mail-adresse adresse-de-courriel ";

static bool is_filled(const struct roll *roll, int column)
{
    char field[FIELD_SIZE] = "";
    for (int record = roll->heading + 1; !*field && record < roll->records.count; record++)
        roll_field(roll, record, column, field);
    return *field;
}

static int find_column(const struct roll *roll, const char *headings)
{
    const char *best = NULL;
    int found = NO_COLUMN;
    char field[FIELD_SIZE];
    for (int column = 0; column < MOST_COLUMNS && roll_field(roll, roll->heading, column, field);
         column++) {
        char slug[SLUG_SIZE];
        name_slug(field, slug);
        TEXT_FORMAT(field, " %s ", slug);
        const char *place = strstr(headings, field);
        if (place && (!best || place < best) && (headings != ids || is_filled(roll, column))) {
            best = place;
            found = column;
        }
    }
    return found;
}

static struct columns columns_by_heading(const struct roll *roll)
{
    struct columns columns = {{find_column(roll, given_names), find_column(roll, family_names)},
                              find_column(roll, ids)};
    int whole = find_column(roll, whole_names);
    /* If only the given or the family name has a column, a plain "Name" column is the other. */
    char field[FIELD_SIZE];
    roll_field(roll, roll->heading, whole, field);
    if (text_casecmp(field, "name") == 0 &&
        (columns.names[0] == NO_COLUMN) != (columns.names[1] == NO_COLUMN))
        columns.names[columns.names[1] == NO_COLUMN] = whole;
    if (columns.names[0] == NO_COLUMN || columns.names[1] == NO_COLUMN)
        return (struct columns){{whole, NO_COLUMN}, columns.id};
    return columns;
}

static bool looks_like_id(const char *field)
{
    return strpbrk(field, "0123456789@");
}

/* Returns true if, from record `first` on, the column has at least one ID and nothing but IDs. */
static bool holds_ids(const struct roll *roll, int column, int first)
{
    bool has_one = false;
    for (int record = first; record < roll->records.count; record++) {
        char field[FIELD_SIZE];
        roll_field(roll, record, column, field);
        if (*field && !looks_like_id(field))
            return false;
        has_one |= *field != '\0';
    }
    return has_one;
}

/* A heading that is not in our list may still say that it is an ID, as SID and Roll Number do. */
static bool is_heading_of_ids(const char *heading)
{
    static const char *const endings[] = {"id", "number", "nummer", "no", "nr", "num"};
    char slug[SLUG_SIZE];
    name_slug(heading, slug);
    for (int i = 0; i < COUNT_OF(endings); i++)
        if (text_ends_with(slug, endings[i]))
            return true;
    return false;
}

/* Returns true if a value repeats. Such a column may hold group numbers, but not IDs. */
static bool has_repeat(const struct roll *roll, int column)
{
    enum {
        MOST_COMPARED = 50
    };
    int end = min(roll->records.count, roll->heading + MOST_COMPARED);
    for (int record = roll->heading + 1; record < end; record++) {
        char field[FIELD_SIZE];
        char other[FIELD_SIZE];
        roll_field(roll, record, column, field);
        for (int earlier = roll->heading + 1; *field && earlier < record; earlier++)
            if (roll_field(roll, earlier, column, other) && text_equal(field, other))
                return true;
    }
    return false;
}

static int find_unlisted_ids(const struct roll *roll)
{
    char heading[FIELD_SIZE];
    for (int column = 0; column < MOST_COLUMNS && roll_field(roll, roll->heading, column, heading);
         column++)
        if (is_heading_of_ids(heading) && holds_ids(roll, column, roll->heading + 1) &&
            !has_repeat(roll, column))
            return column;
    return NO_COLUMN;
}

/* Chooses the columns by their contents, for a list that has no known heading. */
static struct columns columns_by_contents(const struct roll *roll, int first)
{
    struct columns columns = {{NO_COLUMN, NO_COLUMN}, NO_COLUMN};
    char field[FIELD_SIZE];
    for (int column = 0; column < MOST_COLUMNS && roll_field(roll, first, column, field);
         column++) {
        bool is_id = holds_ids(roll, column, first);
        if (is_id && columns.id == NO_COLUMN)
            columns.id = column;
        else if (!is_id && *field && columns.names[0] == NO_COLUMN)
            columns.names[0] = column;
        else if (!is_id && *field && columns.names[0] == column - 1)
            columns.names[1] = column;
    }
    return columns;
}

static char delimiter_of(const char *line)
{
    bool is_quoted = false;
    if (strchr(line, '\t'))
        return '\t';
    for (; *line && (is_quoted || !strchr(",;", *line)); line++)
        is_quoted ^= *line == '"';
    return *line;
}

void columns_find_heading(struct roll *roll)
{
    int count = roll->records.count;
    for (roll->heading = 0; roll->heading < min(count, MOST_LINES_ABOVE + 1); roll->heading++) {
        roll_set_delimiter(roll, delimiter_of(roll->records.items[roll->heading].text));
        if (columns_by_heading(roll).names[0] != NO_COLUMN)
            return;
    }
    /* "Lovelace, Ada" is one name, so commas separate columns only if one column holds IDs. */
    roll->heading = NO_RECORD;
    roll_set_delimiter(roll, count > 0 ? delimiter_of(roll->records.items[0].text) : '\0');
    struct columns below = columns_by_contents(roll, count > 1);
    if (below.names[0] == NO_COLUMN || (below.id == NO_COLUMN && roll->delimiter == ','))
        roll_set_delimiter(roll, '\0');
    if (!roll->delimiter || below.id == NO_COLUMN)
        return;
    char field[FIELD_SIZE];
    roll_field(roll, 0, below.id, field);
    if (*field && !looks_like_id(field))
        roll->heading = 0;
}

static void name_column(struct roll *roll, int column)
{
    char field[FIELD_SIZE];
    if (roll->heading == NO_RECORD) {
        TEXT_APPEND(roll->note, "%d", column + 1);
        return;
    }
    roll_field(roll, roll->heading, column, field);
    TEXT_APPEND(roll->note, "'%s'", field);
}

struct columns columns_choose(struct roll *roll)
{
    struct columns columns = {{NO_COLUMN, NO_COLUMN}, NO_COLUMN};
    if (!roll->delimiter)
        return (struct columns){{0, NO_COLUMN}, NO_COLUMN};
    if (roll->heading != NO_RECORD)
        columns = columns_by_heading(roll);
    if (columns.names[0] == NO_COLUMN)
        columns = columns_by_contents(roll, roll->heading + 1);
    else if (columns.id == NO_COLUMN)
        columns.id = find_unlisted_ids(roll);

    TEXT_FORMAT(roll->note, "the names are taken from %scolumn%s ",
                roll->heading == NO_RECORD ? "" : "the ", columns.names[1] == NO_COLUMN ? "" : "s");
    name_column(roll, columns.names[0]);
    if (columns.names[1] != NO_COLUMN) {
        TEXT_APPEND(roll->note, " and ");
        name_column(roll, columns.names[1]);
    }
    if (columns.id != NO_COLUMN) {
        TEXT_APPEND(roll->note, ", and the IDs from %s",
                    roll->heading == NO_RECORD ? "column " : "");
        name_column(roll, columns.id);
    } else {
        TEXT_APPEND(roll->note, ", and there are no IDs (a column of those would be headed ID)");
    }
    return columns;
}
