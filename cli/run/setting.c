#include "run/setting.h"
#include "run/packages.h"
#include "solution/outside.h"
#include "support/messages.h"

static enum containment chosen;
static bool has_sandbox;
static struct guest guest;

bool choose_containment(enum containment containment) {
    SCOPED struct text why = {0};
    chosen = containment;
    has_sandbox = chosen != UNCONTAINED && find_sandbox(&why);
    if (chosen == CONTAINED && !has_sandbox) {
        print_error("%s; if you trust the code, --no-sandbox runs it with your rights", why.data);
        return false;
    }
    return find_guest(&guest);
}

enum containment chosen_containment(void) {
    return chosen;
}

bool make_setting(struct setting *setting, const struct solution *solution,
                  const struct helpers *helpers) {
    *setting = (struct setting){.helpers = helpers};
    if (solution->language && !helpers) setting->file = realpath(solution->path, NULL);
    if (!has_sandbox || solution->kind == NO_ENTRY) {
        leave_sandbox(setting);
        return true;
    }
    setting->access = find_access(solution);
    if (!setting->access) return false;
    if (chosen == CONTAINED && !hides_private_paths(setting->access)) return false;
    if (solution->language)
        allow_packages(setting->access, solution, setting->file, chosen != CONTAINED);
    return true;
}

bool may_reach_outside(const struct solution *solution, const struct helpers *helpers) {
    bool may_reach = find_outside_line(solution, NULL) != 0;
    for (size_t i = 0; helpers && i < helpers->count && !may_reach; i++) {
        struct solution helper = {0};
        take_code(&helper, helpers->at[i].code, solution->language);
        may_reach = find_outside_line(&helper, NULL) != 0;
        release_solution(&helper);
    }
    return may_reach;
}

void leave_sandbox(struct setting *setting) {
    free_access(setting->access);
    setting->access = NULL;
    setting->guest = guest.is_chosen ? &guest : NULL;
}

void release_setting(struct setting *setting) {
    leave_sandbox(setting);
    free(setting->file);
}
