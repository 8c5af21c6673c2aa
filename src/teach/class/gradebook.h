/* The teacher's own CSV file, handed back with one column filled in and all else as it was. */
#ifndef TEACH_CLASS_GRADEBOOK_H
#define TEACH_CLASS_GRADEBOOK_H

#include "teach/class/hand_ins.h"

struct gradebook {
    struct roll roll;
    const char *column_name;
    double out_of;
    bool replaces_grades; /* that are there already */

    bool has_decimal_commas;
    int column;
    bool is_new;                     /* that column */
    int records[MOST_STUDENTS];      /* by student; or NO_RECORD */
    bool is_doubtful[MOST_STUDENTS]; /* that row has another's ID, or another name */
};

/* After its roll is loaded. Fails if that is no table, or if the name fits several columns. */
bool gradebook_find_column(struct gradebook *gradebook, struct error *error);

/* Finds each student's row, by ID or else by name, and lets hand-ins be known by its ID too. */
void gradebook_find_students(struct gradebook *gradebook, class_t *class);

/* Canvas's Points Possible for the column, or Moodle's Maximum Grade; NAN if there is neither. */
double gradebook_points_possible(const struct gradebook *gradebook);

/* A field as a number, by the file's decimal mark; NAN if it is none. */
double gradebook_number(const struct gradebook *gradebook, const char *field);

/*
 * Gives what the student's cell holds now. False if that stays: a word, such as EX for excused, or
 * a grade, unless those are replaced.
 */
bool gradebook_cell_is_open(const struct gradebook *gradebook, int student, char value[FIELD_SIZE]);

/* A student who has no marked hand-in keeps what was there. */
void gradebook_write(const struct gradebook *gradebook, const struct marking *marking,
                     FILE *stream);

#endif
