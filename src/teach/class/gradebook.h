/* Writes grades into one column of the teacher's CSV file, and leaves the rest unchanged. */
#ifndef TEACH_CLASS_GRADEBOOK_H
#define TEACH_CLASS_GRADEBOOK_H

#include "teach/class/hand_ins.h"

struct gradebook {
    struct roll roll;
    const char *column_name;
    double out_of;
    bool replaces_grades; /* overwrite grades that are already in the column */

    bool has_decimal_commas;
    int column;
    bool is_new;                     /* the column is not in the file yet */
    int records[MOST_STUDENTS];      /* each student's record; or NO_RECORD */
    bool is_doubtful[MOST_STUDENTS]; /* the student's row has another's ID, or another name */
};

/* Call this after loading the roll. Fails if it is not a table, or if several columns match. */
bool gradebook_find_column(struct gradebook *gradebook, struct error *error);

/* Finds each student's row, by ID or else by name, and stores the row's ID as their `other_id`. */
void gradebook_find_students(struct gradebook *gradebook, class_t *class);

/* Canvas's Points Possible for the column, or Moodle's Maximum Grade; NAN if there is neither. */
double gradebook_points_possible(const struct gradebook *gradebook);

/* Parses a field as a number, using the file's decimal mark. Returns NAN if it is not a number. */
double gradebook_number(const struct gradebook *gradebook, const char *field);

/*
 * Copies the student's current cell to `value`, and returns true if it may be overwritten. A word,
 * such as EX for excused, is always kept. A grade is kept unless `replaces_grades` is set.
 */
bool gradebook_cell_is_open(const struct gradebook *gradebook, int student, char value[FIELD_SIZE]);

/* Writes the whole gradebook. The cell of a student with no marked hand-in is left unchanged. */
void gradebook_write(const struct gradebook *gradebook, const struct marking *marking,
                     FILE *stream);

#endif
