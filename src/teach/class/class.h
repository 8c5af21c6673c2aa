/*
 * A class is a list of students, each with a different room so that answers cannot be copied. To
 * keep this fair, we sample random rooms to find a typical difficulty (path length, detour and
 * number of cells to fill in), and then generate rooms for each student until one matches it.
 */
#ifndef TEACH_CLASS_CLASS_H
#define TEACH_CLASS_CLASS_H

#include "map/room.h"
#include "teach/class/records.h"

struct student {
    char name[SLUG_SIZE];
    char slug[SLUG_SIZE];   /* the name in a form for file names; unique in the class */
    char id[ID_SIZE];       /* may be empty */
    char other_id[ID_SIZE]; /* the student's ID in the gradebook; may be empty */
    struct name_words words;
    struct room room;
};

typedef ARRAY(struct student) class_t;

/* Conditions that every student's room must meet. */
struct requirements {
    bool walker_fails;
    bool moves_differ; /* the path has more steps 4-way than 8-way */
};

/* Adds the roll's students, without rooms. Those who share a name are told apart by their IDs. */
bool class_enrol(class_t *class, const struct roll *roll, struct error *error);

/* A set of students, identified by their indices in the class. */
struct students {
    bool has[MOST_STUDENTS];
    int count, first;
};

/* These return the students whose names best match `name`, and the students with that ID. */
struct students class_find_name(const class_t *class, const char *name);
struct students class_find_id(const class_t *class, const char *id);

void students_add(struct students *students, int student);

/*
 * Gives each student a different challenge room with the rules of `model`. The room depends on the
 * model's seed and the student's name, so adding a student leaves the other rooms unchanged.
 */
bool class_deal(class_t *class, const struct room *model, struct point size,
                struct requirements requirements, struct error *error);

/* Fails with a reason unless the room meets the requirements. */
bool class_check_room(const struct room *room, struct requirements requirements,
                      struct error *error);

void class_free(class_t *class);

#endif
