/* A class, from its list to its gradebook. */
#include "support/test.h"

#include "support/files.h"
#include "support/program.h"
#include "teach/class/class.h"
#include "teach/class/roll.h"

static struct error error;

/* The names, each with its ID and a bar, or the error. */
static const char *names_in(const char *text, const char *encoding)
{
    static char names[sizeof error.text];
    struct roll roll = {"names", .encoding = encoding};
    write_file("names", text);
    bool loaded = roll_load(&roll, &error);
    TEXT_FORMAT(names, "%s", loaded ? "" : error.text);
    for (int i = 0; loaded && i < roll.students.count; i++)
        TEXT_APPEND(names, "%s%s|", roll.students.items[i].name, roll.students.items[i].id);
    roll_free(&roll);
    return names;
}

TEST(names_are_taken_from_the_columns_that_a_heading_names)
{
    static const char *const cases[][2] = {
        {"Lee, Ann\nRoy, Bo\n", "Lee, Ann|Roy, Bo|"},
        {"Name\nLee, Ann\n", "Lee, Ann|"},
        {"Team,Name\nRed,Ann Lee\n,\nBlue,Bo Roy\n", "Ann Lee|Bo Roy|"},
        {"Student,ID\n  Points Possible,\n\"Lee, Ann\",7\n", "Lee, Ann7|"},
        {"Surname;First name;Email\r\nLee;Ann;a@b\r\n", "Ann Leea@b|"},
        {"ID\tFull name\n7\tLee, Ann\n", "Lee, Ann7|"},
        {"sep=,\nClass 4b,\n\nName,Team\nAnn Lee,Red\n", "Ann Lee|"},
        {"Lee, Ann\t7\nRoy, Bo\t8\n", "Lee, Ann7|Roy, Bo8|"},
        {"s7\tAnn Lee\n", "Ann Lees7|"},
        {"Ann\tLee\nBo\tRoy\n", "Ann Lee|Bo Roy|"},
        {"Ann Lee,7\n\"Roy, Bo\",8\n", "Ann Lee7|Roy, Bo8|"},
        {"Student 1\nDwayne \"Rock\n", "Student 1|Dwayne \"Rock|"},
        {"Vorname,Nachname,ID-Nummer\nAnn,Lee,7\n", "Ann Lee7|"},
        {"Имя,Фамилия,Номер\nАнна,Ли,7\n", "Анна Ли7|"},
        {"First name,Last name,ID number,Email\nAnn,Lee,,a@b\n", "Ann Leea@b|"},
        {"Student,ID\n,\n\"Student, Test\",9\nAnn,7\n", "Ann7|"},
        {"Name,ID\n\u00A0Points\u00A0Possible,\nAnn\u00A0Lee,7.0\n", "Ann Lee7|"},
        {"Surname,Name,Matricola\nLee,Ann,7\n", "Ann Lee7|"},
        {"Last,First,ID\nStudent,Test,9\nLee,Ann,7\n", "Ann Lee7|"},
        {"Name,Group No,Roll Number\nAnn,1,7\nBo,1,8\n", "Ann7|Bo8|"},
        {"Name,UID,Lab\nAnn,7,9\n", "Ann7|"},
        {"Name,Mark\nAnn,7\nAverage,7\n", "Ann|"},
        {"Name,ID\nAnn,7\nBo,7\n", "names:3: 'Bo' has the same ID as 'Ann', 7"},
        {"Name,Team\n\"Ann,Red\nBo,Red\n", "names:2: this row has a quote that is not closed"},
        {"Name,Team\n\"Ann\nLee\",Red\n", "names:2: a name is one line of at most 99 bytes"},
        {"Name,Team\n,Red\n", "names:2: a name needs a letter or a digit"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(names_in(cases[i][0], ""), cases[i][1]);
}

TEST(names_in_another_encoding_are_refused_until_it_is_named)
{
    assert_contains(names_in("Ann\nRen\xE9 L\xF6w\n", ""), "names:2:4: this is not UTF-8");
    assert_string_equal(names_in("Ann\nRen\xE9 L\xF6w\n", "cp1252"), "Ann|René Löw|");
    assert_string_equal(names_in("\xC8\xE2\xE0\xED\n", "cp1251"), "Иван|");
    assert_string_equal(names_in("\xEF\xBB\xBFRené\n", "cp1252"), "René|");
    assert_contains(names_in("Ann\x81\n", "cp1252"), "this is not text in cp1252");
    assert_contains(names_in("Ann\n", "nonsense"), "no encoding called 'nonsense'");
}

#define DEAL "wavefront sheet --names names --seed 4 --walker-fails --moves-differ "

TEST(a_class_gets_different_repeatable_rooms_of_equal_length)
{
    write_file("names", "Ada\nBen\nCy\nDee\n");
    assert_string_equal(
        shell(DEAL "-o one >/dev/null; printf 'Dee\\nEve\\n' >names; " DEAL "-o two >/dev/null\n"
                   "cmp one/rooms/dee.room two/rooms/dee.room\n"
                   "for room in one/rooms/*; do tail -n 8 $room | cksum; done | sort -u | wc -l\n"
                   "for room in one/rooms/*; do wavefront solve $room | grep -o '[0-9]* steps'; "
                   "done | sort -u | wc -l\n"
                   "for room in one/rooms/*; do wavefront solve $room --algo walker >/dev/null && "
                   "echo arrives; done")
            ->out,
        "4\n1\n");
    assert_refused(DEAL "-o one --seed 5", "one/rooms/dee.room is another room");
    assert_contains(shell(DEAL "-o one --seed 5 --force 2>&1; cat one/rooms/eve.room")->out,
                    "title: Eve");
    write_file("names", "Ada\nada\n");
    assert_contains(shell(DEAL)->err, "'ada' shares a name with another, and has the room ada-2");
    assert_refused("echo A.B | wavefront sheet - --walker-fails",
                   "the walker does not fail in this room");
}

TEST(a_class_is_marked_to_one_csv_in_which_names_stay_text)
{
    write_file("names", "Name\nAda King\n=SUM(1,\"2\")\nCy\nDee\n");
    const struct shell_run *run =
        shell(DEAL "-o week >/dev/null 2>&1\n"
                   "(echo Name: ada; wavefront solve week/rooms/ada-king.room --field) >a.txt\n"
                   "cp week/text/sum-1-2.txt b.txt; echo 1 2 >cy.csv; echo Zed >z.txt\n"
                   "wavefront mark week cy.csv a.txt z.txt b.txt");
    assert_int_equal(run->status, 1);
    assert_contains(run->out,
                    "name,file,status,marks,out_of,path,mistakes,first_fault,id\nCy,cy.csv,"
                    "unreadable,,,,,\"cy.csv: the answer has 1 row");
    assert_contains(run->out, "\nAda King,a.txt,right,");
    assert_contains(run->out, "\nZed,z.txt,unreadable,,,,,neither its name line");
    assert_contains(run->out, "\n\"'=SUM(1,\"\"2\"\")\",b.txt,blank,0,");
    assert_contains(run->out, "\nDee,,missing,");
}

TEST(a_name_is_known_however_the_student_writes_it)
{
    static const char *const roll[] = {
        "Ada Lovelace",   "Ben",     "Ben Okri",      "Zoë O'Neil", "Ada Łoś", "Иван Петров",
        "Σοφία Νικολάου", "王 小明", "Thị Hà Nguyễn", "Jürgen Groß"};
    static const struct {
        const char *written;
        int student;
    } cases[] = {{"Lovelace, Ada", 0}, {"ben (1)", 1},        {"Ben_Okri_hw1", 2},
                 {"ZOE O’NEIL", 3},    {"Zoe\xCC\x88", 3},    {"ada los", 4},
                 {"Ada", -1},          {"Ann Okri", -1},      {"", -1},
                 {"ПЕТРОВ иван", 5},   {"ΣΟΦΙΑ ΝΙΚΟΛΑΟΥ", 6}, {"王小明", 7},
                 {"nguyen thi ha", 8}, {"Juergen GROSS", 9},  {"lovelaceada_hw1", 0}};
    struct student students[COUNT_OF(roll)];
    for (int i = 0; i < COUNT_OF(roll); i++) {
        name_slug(roll[i], students[i].slug);
        students[i].words = name_words_of(roll[i]);
    }
    class_t class = {students, COUNT_OF(roll), COUNT_OF(roll)};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct students found = class_find_name(&class, cases[i].written);
        assert_int_equal(found.count == 1 ? found.first : -1, cases[i].student);
    }
}

TEST(a_late_student_does_not_cost_the_class_its_key)
{
    shell("echo Ada >class; echo Cy >late; wavefront sheet --names class");
    assert_refused("wavefront sheet --names late",
                   "the key for sheets/rooms/ada.room would be lost");
    assert_refused("wavefront sheet sample", "would be lost");
    shell("cat late >>class; wavefront sheet --names class");
    assert_contains(read_file("sheets/key.txt"), "Ada");
    assert_contains(read_file("sheets/key.txt"), "Cy");
}

#define CANVAS                                                                                     \
    "Student,ID,SIS User ID,Section,Week 1 (5501),Total\n"                                         \
    "    Points Possible,,,,10.00,(read only)\n"                                                   \
    "\"Lovelace, Ada\",1001,S1,A,,50\n"                                                            \
    "\"Müller, Jürgen\",1002,S2,A,,\n"                                                           \
    "\"Lee, Ann\",1003,S3,A,,\n"                                                                   \
    "\"Lee, Ann\",1004,S4,A,3,\n"

/* Deals the class of that list. In the script, `key ROOM` prints a right answer without a name. */
static const struct shell_run *with_class(const char *list, const char *script)
{
    char whole[2048];
    write_file("list.csv", list);
    TEXT_FORMAT(whole,
                "wavefront sheet --names list.csv -o week >/dev/null 2>&1; mkdir -p in\n"
                "key() { wavefront sheet week/rooms/$1.room -o one >/dev/null 2>&1; "
                "tail -n +3 one/key.txt; }\n%s",
                script);
    return shell(whole);
}

TEST(a_download_from_canvas_goes_back_into_its_gradebook)
{
    const struct shell_run *run = with_class(
        CANVAS,
        "key lovelace-ada | sed 's/^Path.*/Path: 1,1 5,5 3,3/' >in/lovelaceada_1001_9_a.txt\n"
        "key müller-jürgen >in/mllerjrgen_LATE_1002_1001_a.txt\n"
        "key lee-ann-1003 >in/leeann_1003_11_a.txt; echo >in/leeann_1004_12_a.xlsx\n"
        "wavefront mark week in --gradebook list.csv --column 'week 1' --out-of 10");
    assert_string_equal(run->out, "Student,ID,SIS User ID,Section,Week 1 (5501),Total\n"
                                  "    Points Possible,,,,10.00,(read only)\n"
                                  "\"Lovelace, Ada\",1001,S1,A,8,50\n"
                                  "\"Müller, Jürgen\",1002,S2,A,10,\n"
                                  "\"Lee, Ann\",1003,S3,A,10,\n"
                                  "\"Lee, Ann\",1004,S4,A,3,\n");
    assert_contains(run->err, "Lee, Ann is not marked: in/leeann_1004_12_a.xlsx: this is a spread");
    run = shell("wavefront mark week in/* --gradebook list.csv --out-of 2.5");
    assert_contains(run->out, ",Total,Wavefront\n    Points Possible,,,,10.00,(read only),2.5\n");
    assert_contains(run->out, "S1,A,,50,2\n");
    assert_contains(run->out, "S4,A,3,,\n");
    assert_contains(shell("wavefront mark week in --json")->out,
                    "\"name\":\"Müller, Jürgen\",\"id\":\"1002\"");
}

TEST(moodles_folders_are_matched_through_its_grading_sheet)
{
    write_file("grades.csv", "\xEF\xBB\xBF"
                             "Identifier;Full name;Grade;Maximum;Comment\r\n"
                             "Participant 8;Bo Roy;;10,00;\"good,\r\n\r\nso far\"\r\n"
                             "Participant 7;Ann Lee;;10,00;=1+1\r\n");
    const struct shell_run *run =
        with_class("First name,Last name,ID number,Email address\nAnn,Lee,8,a@b\nBo,Roy,7,b@b\n",
                   "mkdir 'in/Ann Lee_7_assignsubmission_file' in/__MACOSX; echo >in/__MACOSX/x\n"
                   "key ann-lee >'in/Ann Lee_7_assignsubmission_file/answer.txt'\n"
                   "key bo-roy | grep -v Path >'in/Bo Roy_8_assignsubmission_file_x.txt'\n"
                   "wavefront mark week in --gradebook grades.csv --column Grade --out-of 7");
    assert_string_equal(run->out, "\xEF\xBB\xBF"
                                  "Identifier;Full name;Grade;Maximum;Comment\n"
                                  "Participant 8;Bo Roy;5,6;10,00;\"good,\n\nso far\"\n"
                                  "Participant 7;Ann Lee;7;10,00;=1+1\n");
    assert_int_equal(run->status, 0);
}

TEST(one_room_for_all_has_a_gradebook_too)
{
    write_file("list.csv", CANVAS);
    const struct shell_run *run =
        shell("wavefront sheet first-steps >/dev/null 2>&1; cp sheets/key.txt leeann_1004_1_a.txt\n"
              "wavefront mark first-steps lee* --gradebook list.csv --column 'Week 1' --force");
    assert_contains(run->out, "1003,S3,A,,\n\"Lee, Ann\",1004,S4,A,10,\n");
    assert_refused("wavefront mark sample x --column Grade", "a column of the --gradebook");
}

TEST(doubts_are_told_and_settled_by_the_room)
{
    const struct shell_run *run = with_class(
        CANVAS, "(echo Name: Ann Lee; key lee-ann-1004) >in/a.txt\n"
                "(echo Name: Ada Lovelace; key müller-jürgen) >'in/Juergen Mueller.txt'\n"
                "key müller-jürgen >in/leeann_1003_5_a.txt\n"
                "key lovelace-ada >in/lovelaceada_1001_10_a.txt; echo 1 2 >in/ann-lee.txt\n"
                "cp week/text/lovelace-ada.txt in/lovelaceada_1001_9_a-with-a-longer-name.txt\n"
                "wavefront mark week in");
    assert_contains(run->err, "a.txt: its name line fits Lee, Ann (1003) or Lee, Ann (1004); it "
                              "answers the room of Lee, Ann (1004)");
    assert_contains(run->err, "fits Lovelace, Ada (1001), and its file name fits Müller");
    assert_contains(run->out, "\"Müller, Jürgen\",in/Juergen Mueller.txt,right,");
    assert_contains(run->out, "the answer to another room, which is that of Müller, Jürgen");
    assert_contains(run->out, "1001_10_a.txt,right,");
    assert_contains(run->out, "longer-name.txt,replaced,,,,,\"there is a second hand-in");
    assert_contains(run->out,
                    ",in/ann-lee.txt,unreadable,,,,,\"its file name fits Lee, Ann (1003) or");
}

TEST(the_teachers_words_reach_the_sheets_and_the_mistakes_reach_the_student)
{
    const struct shell_run *run = with_class(
        "Ada\n",
        "wavefront sheet --names list.csv -o week --title 'Week 1' --note Friday --separate\n"
        "key ada | sed 's/B2/B5/' >in/ada.txt; wavefront mark week in --feedback back\n"
        "cat week/text/ada.txt back/ada.txt");
    assert_contains(run->out, "Wavefront worksheet: Week 1\nNote: Friday\n");
    assert_contains(run->out, "is the goal, which is 2, not 5.\n");
    assert_contains(run->out, "(B5)");
    assert_contains(shell("wavefront mark week in --feedback in")->err, "in holds hand-ins");
    assert_refused(
        "mkdir in/late; mv in/ada.txt in/late; wavefront mark week in --feedback in/late",
        "holds hand-ins");
    assert_refused("ln -s in link; wavefront mark week in --feedback new/../link/back",
                   "inside their folder");
    assert_refused("ln -s ../back/ada.txt in/copy.txt; wavefront mark week in --feedback back",
                   "holds hand-ins");
    assert_contains(shell("wavefront mark week in --feedback week/text/")->err, "holds the sheets");
#ifdef HAVE_CAIRO
    assert_contains(shell("pdftotext week/pdf/ada.pdf -")->out, "Friday");
    assert_contains(shell("pdftotext back/ada.pdf -")->out, "which is 2, not 5");
#endif
}

TEST(a_class_folder_of_the_first_release_marks_as_it_did)
{
    assert_string_equal(output_of("cd '%s'; wavefront mark . answers/* | sed 's/,id$//; s/,$//' | "
                                  "diff - marks.csv && echo same",
                                  source_path("tests/fixtures/class-1")),
                        "same\n");
}

TEST(no_copy_stranger_or_blank_sheet_takes_a_students_mark_away)
{
    const struct shell_run *run = with_class(
        CANVAS,
        "key lovelace-ada >in/lovelaceada_1001_5_a.txt\n"
        "(echo Name: Ada Lovelace; key lovelace-ada | grep -v Path) >in/mller_1002_6_a.txt\n"
        "cp week/text/lovelace-ada.txt in/lovelaceada_1001_7_a.txt\n"
        "(echo Name: Ada Lovelace Smith; key lee-ann-1003) >in/smith_2001_8_a.txt\n"
        "wavefront mark week in");
    assert_contains(run->out, "1001_5_a.txt,right,");
    assert_contains(run->out, "\"Müller, Jürgen\",in/mller_1002_6_a.txt,wrong,");
    assert_contains(run->err, "its ID 2001 is nobody's here");
}

TEST(a_gradebook_loses_nothing_and_doubts_are_told)
{
    write_file("a.csv", "Name,ID,Mark\nAnn Lee,7,EX\nBo Roy,8,3\nCy Poe Smith,,\n");
    const struct shell_run *run =
        with_class("Ann Lee\t7\nBo Roy\t8\nCy Poe\t9\n",
                   "for name in ann-lee bo-roy cy-poe; do key $name >in/$name.txt; done\n"
                   "wavefront mark week in --gradebook a.csv --column Mark");
    assert_string_equal(run->out, read_file("a.csv"));
    assert_contains(run->err, "Bo Roy keeps '3' in the gradebook; the mark would be 10");
    run = shell("wavefront mark week in --gradebook a.csv --column Mark --force");
    assert_string_equal(run->out, "Name,ID,Mark\nAnn Lee,7,EX\nBo Roy,8,10\nCy Poe Smith,,\n");
    assert_contains(run->err, "Ann Lee keeps 'EX'");
    assert_contains(run->err, "Bo Roy had 3 in the gradebook, and now has 10");
    assert_contains(run->err, "Cy Poe has no row of their own");
    assert_refused("wavefront mark week in --gradebook a.csv --column id", "takes no marks");
    write_file("a.csv", "Name,ID\nAnn Lee,8\nBo Roy,7\n");
    assert_contains(shell("wavefront mark week in --gradebook a.csv")->err, "do not agree");
    write_file("a.csv", "Identifier,Full name,Email address,Grade,Maximum Grade\n"
                        "Participant 1,Wei Li,a@b,,100.00\nParticipant 2,Wei Li,b@b,,100.00\n");
    shell("rm -r week");
    run = with_class("Name,Email\nWei Li,b@b\nWei Li,a@b\n",
                     "key wei-li-b-b >'Wei Li_2_assignsubmission_file_a.txt'\n"
                     "wavefront mark week Wei* --gradebook a.csv --column Grade");
    assert_contains(run->out, "a@b,,100.00\nParticipant 2,Wei Li,b@b,100,");
    assert_contains(
        shell("wavefront mark week Wei* --gradebook a.csv --column Grade --out-of 5")->err,
        "that column is out of 100");
}

TEST(a_grade_is_written_as_the_gradebook_writes_its_own)
{
    static const char *const cases[][2] = {
        {"Name,Lab\nPoints Possible,2.5\nAnn,\n", "Ann,2.43\n"},
        {"Name;Lab\nPoints Possible;2,50\nAnn;-\n", "Ann;2,43\n"},
        {"Name,Lab\nPoints Possible,\"1,000.00\"\nAnn,\n", "Ann,970.37\n"},
        {"Name,Total,Quiz,Lab\nAnn,\"1,000\",7.5,\n", ",9.7\n"},
        {"Name,Total,Lab\nAnn,\"1,000\",\n", ",9.7\n"},
        {"Name,Quiz,Lab\nAnn,\"7,5\",\n", ",\"9,7\"\n"},
        {"Name;Lab\nAnn;\n", "Ann;9,7\n"},
        {"Name;Quiz;Lab\nAnn;7.5;\n", ";9.7\n"},
        {"Name;Quiz;Lab\nAnn;7,5;\nBo;8,5;3.5\n", ";9.7\n"},
    };
    shell("wavefront sheet first-steps; sed '/^ *0 |/s/8   7/8   9/' sheets/key.txt >ann.txt");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_file("list.csv", cases[i][0]);
        assert_contains(
            shell("wavefront mark sheets ann.txt --gradebook list.csv --column Lab")->out,
            cases[i][1]);
    }
}

TEST(a_sheet_for_one_room_is_marked_from_its_folder_without_options)
{
    assert_contains(output_of("wavefront sheet exam --algo astar --moves 4 --y-axis up --to 3,0\n"
                              "wavefront mark sheets sheets/key.txt"),
                    ": right, ");
    assert_contains(
        output_of("wavefront sheet swamp --goal-value 0; wavefront mark sheets sheets/key.txt"),
        ": right, ");
    assert_contains(
        output_of("echo Ada | wavefront sheet --names -; wavefront mark sheets sheets/key.txt"),
        "Ada,sheets/key.txt,right,");
}

TEST(mark_reads_any_name_that_sheet_has_written)
{
    const struct shell_run *run =
        with_class("Name,ID\n\xC3\x83\xC2\x89va,1\nRen\uFFFD,2\n"
                   "a一二三四五六七八九十一二三四五六七八九十一二三四五六七八九十一二xy,3\n",
                   "wavefront mark week week/text | cut -d, -f3 | sort | uniq -c; wavefront mark "
                   "week week/text");
    assert_contains(run->out, "3 blank");
    assert_contains(run->out, ",1\n");
    assert_contains(run->out, ",2\n");
    assert_contains(run->out, ",3\n");
}

TEST(a_class_folder_of_the_second_release_marks_as_it_did)
{
    assert_string_equal(
        output_of("cd '%s'; wavefront mark . answers 2>&1 | diff - marks.csv && echo same",
                  source_path("tests/fixtures/class-2")),
        "same\n");
}

TEST(feedback_stays_out_of_the_folder_of_named_files_and_is_never_marked)
{
    shell("mkdir in; wavefront solve sample >in/ada.txt");
    assert_refused("wavefront mark sample in/ada.txt --feedback in/pages",
                   "lies inside their folder");
    shell("cd in; wavefront mark sample ada.txt --feedback pages");
#ifdef HAVE_CAIRO
    assert_contains(output_of("wavefront mark sample in/pages/ada.txt"), "a page of feedback");
#endif
}

TEST(of_two_hand_ins_of_one_age_the_better_counts_and_that_is_said)
{
    shell("printf 'Name,ID\\nAda,1001\\n' >names; mkdir in\n"
          "wavefront solve sample >in/ada.txt\n"
          "sed '2,10s/ 14 / 41 /' in/ada.txt >in/ada-b.txt; touch -r names in/*");
    const char *report =
        output_of("wavefront mark sample in --gradebook names 2>&1 >grades; cat grades");
    assert_contains(report, "Ada,1001,10");
    assert_contains(report,
                    "in/ada-b.txt: there is a second hand-in, and nothing tells which is later");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(names_are_taken_from_the_columns_that_a_heading_names),
        scratch_test(names_in_another_encoding_are_refused_until_it_is_named),
        scratch_test(a_class_gets_different_repeatable_rooms_of_equal_length),
        scratch_test(a_class_is_marked_to_one_csv_in_which_names_stay_text),
        scratch_test(a_name_is_known_however_the_student_writes_it),
        scratch_test(a_late_student_does_not_cost_the_class_its_key),
        scratch_test(a_download_from_canvas_goes_back_into_its_gradebook),
        scratch_test(moodles_folders_are_matched_through_its_grading_sheet),
        scratch_test(one_room_for_all_has_a_gradebook_too),
        scratch_test(doubts_are_told_and_settled_by_the_room),
        scratch_test(the_teachers_words_reach_the_sheets_and_the_mistakes_reach_the_student),
        scratch_test(a_class_folder_of_the_first_release_marks_as_it_did),
        scratch_test(no_copy_stranger_or_blank_sheet_takes_a_students_mark_away),
        scratch_test(a_gradebook_loses_nothing_and_doubts_are_told),
        scratch_test(a_grade_is_written_as_the_gradebook_writes_its_own),
        scratch_test(a_sheet_for_one_room_is_marked_from_its_folder_without_options),
        scratch_test(mark_reads_any_name_that_sheet_has_written),
        scratch_test(a_class_folder_of_the_second_release_marks_as_it_did),
        scratch_test(feedback_stays_out_of_the_folder_of_named_files_and_is_never_marked),
        scratch_test(of_two_hand_ins_of_one_age_the_better_counts_and_that_is_said),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
