/* What every copy of one solution is built and run with, and with whose rights. */
#ifndef CLI_RUN_SETTING_H
#define CLI_RUN_SETTING_H

#include "run/guest.h"
#include "run/sandbox.h"
#include "solution/solution.h"

enum containment { UNCONTAINED, CONTAINED_IF_POSSIBLE, CONTAINED };

/* For every solution that this process and its forks will judge. Returns false, after printing an
 * error, if this system cannot do it. */
bool choose_containment(enum containment containment);
enum containment chosen_containment(void);

/* The author's other files. */
struct helpers {
    struct helper {
        char *path; /* under HELPER_FOLDER */
        char *code;
    } * at;
    size_t count;
    struct text package; /* a statement that must start the copy; may be empty */
};

struct setting {
    const struct helpers *helpers; /* null unless the solution is from a download */
    char *file;                    /* its real path; null if it is not a file of the user's */
    struct access *access;         /* null unless it is contained */
    const struct guest *guest;     /* of uncontained code; null if it has the user's rights */
};

/* Returns false after printing an error. It must be released in any case. */
bool make_setting(struct setting *setting, const struct solution *solution,
                  const struct helpers *helpers);
void release_setting(struct setting *setting);

static inline bool has_users_rights(const struct setting *setting) {
    return !setting->access && !setting->guest;
}

/* Whether the solution, or one of its `helpers`, names anything outside its process. */
bool may_reach_outside(const struct solution *solution, const struct helpers *helpers);

/* Makes it one for uncontained code. */
void leave_sandbox(struct setting *setting);

#endif
