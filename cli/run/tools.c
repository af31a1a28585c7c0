#include "run/tools.h"
#include "run/workspace.h"
#include "support/capacity.h"
#include "support/files.h"
#include "support/messages.h"

#include <unistd.h>

bool find_tool(char path[PATH_MAX], const char *tool, const char *folders) {
    for (folders = folders ? folders : "/usr/bin:/bin";; folders++) {
        int length = (int)strcspn(folders, ":");
        snprintf(path, PATH_MAX, "%.*s/%s", length, folders, tool);
        if (access(path, X_OK) == 0 && !is_folder(path)) return true;
        folders += length;
        if (!*folders) return false;
    }
}

enum event run_tool(struct text *printed, const struct launch *launch, bool *has_succeeded) {
    const struct limits limits = {.cpu_seconds = 120,
                                  .waiting_seconds = 60,
                                  .memory_mib = fit_to_memory(4 * MEMORY_LIMIT_MIB)};
    struct process *process = allocate(1, sizeof *process);
    enum event event = ABANDONED;
    if (start_process(process, launch)) event = await_process(process, "", limits);
    stop_process(process);
    add_text(printed, "%s", process->printed.text);
    *has_succeeded = event == EXITED && exit_status_of(process) == 0;
    if (event == EXITED && !*has_succeeded && process->met_full_disk) {
        report_full_disk();
        event = ABANDONED;
    }
    free(process);
    return event;
}

bool run_trusted(struct text *printed, const struct language *language, const char *call) {
    char folder[PATH_MAX];
    if (!make_folder(folder)) return false;
    SCOPED struct text command = tool_command(language, call);
    struct launch launch = {.command = command.data, .folder = folder};
    enum event event = run_tool(printed, &launch, &(bool){false});
    remove_tree(folder);
    return event != ABANDONED;
}

const char *embedded_text(const char *path) {
    const struct embedded_file *file = EMBEDDED_FILES;
    while (file->path && strcmp(file->path, path) != 0) file++;
    if (!file->path) exit(print_error("this build lacks the file %s", path));
    return (const char *)file->text;
}

struct text tool_command(const struct language *language, const char *call) {
    struct text command = {0};
    for (const char *const *path = language->tools->scripts; *path; path++)
        add_text(&command, "%s", embedded_text(*path));
    add_text(&command, "%s", call);
    return command;
}

bool write_language_files(const char *folder, const struct language *language) {
    for (const char *const *path = language->copy->files; *path; path++)
        if (!write_file_in(folder, strchr(*path, '/') + 1, embedded_text(*path))) return false;
    return true;
}
