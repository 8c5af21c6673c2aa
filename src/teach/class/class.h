/* A class: a list of names, and a room of about the same difficulty for each. */
#ifndef TEACH_CLASS_CLASS_H
#define TEACH_CLASS_CLASS_H

#include "map/room.h"
#include "teach/class/records.h"

struct student {
    char name[SLUG_SIZE];
    char slug[SLUG_SIZE];   /* the name as a file's name; no two have the same */
    char id[ID_SIZE];       /* may be empty */
    char other_id[ID_SIZE]; /* that the gradebook has for them; likewise */
    struct name_words words;
    struct room room;
};

typedef ARRAY(struct student) class_t;

/* What every room must be like. */
struct requirements {
    bool walker_fails;
    bool moves_differ; /* the path has more steps 4-way than 8-way */
};

/* Adds the roll's students, without rooms. Those who share a name are told apart by their IDs. */
bool class_enrol(class_t *class, const struct roll *roll, struct error *error);

/* Some of a class's students, by their places in it. */
struct students {
    bool has[MOST_STUDENTS];
    int count, first;
};

/* Those whose names are most like this one, and those who have that ID. */
struct students class_find_name(const class_t *class, const char *name);
struct students class_find_id(const class_t *class, const char *id);

void students_add(struct students *students, int student);

/*
 * Gives each student a different challenge room with the rules of `model`. It depends on the
 * model's seed and the student's name, so adding a student leaves the others' rooms as they were.
 */
bool class_deal(class_t *class, const struct room *model, struct point size,
                struct requirements requirements, struct error *error);

/* Fails, saying why, unless the room meets the demands. */
bool class_check_room(const struct room *room, struct requirements requirements,
                      struct error *error);

void class_free(class_t *class);

#endif
