#include "class/formats.h"
#include "run/tools.h"
#include "run/workspace.h"
#include "support/files.h"
#include "support/messages.h"

#include <errno.h>

extern const unsigned char FORMATS_SCRIPT[]; /* which the build makes */

static bool write_request(const char *folder, const struct text *request) {
    char path[PATH_MAX];
    FILE *file = join_path(path, folder, "request") ? fopen(path, "wb") : NULL;
    bool is_written = file && fwrite(request->data, 1, request->size, file) == request->size;
    if (file && fclose(file) == 0 && is_written) return true;
    report_write_failure(folder);
    return false;
}

static bool run_script(struct reply *reply, const char *subject) {
    char path[PATH_MAX];
    struct text printed = {0};
    bool is_done = false;
    enum event event =
        run_tool(&printed, &(struct launch){"exec python3 -I formats.py", reply->folder}, &is_done);
    FILE *file = is_done && join_path(path, reply->folder, "reply") ? fopen(path, "rb") : NULL;
    if (printed.size > 0) printed.data[printed.size - 1] = '\0'; /* its line's end */
    if (!file && event == EXITED && blames_disk(string_of(&printed), ""))
        report_full_disk();
    else if (!file && event != ABANDONED)
        print_error("%s: %s", subject,
                    event == EXITED ? string_of(&printed) : "it takes too much time or memory");
    release_text(&printed);
    if (!file) return false;
    add_rest_of_file(&reply->bytes, file);
    fclose(file);
    return true;
}

bool call_formats(struct reply *reply, const char *job, const char *subject,
                  struct text *arguments) {
    char path[PATH_MAX];
    struct text request = {0};
    bool is_done = false;
    if (!find_tool(path, "python3", getenv("PATH"))) {
        print_error("grading needs 'python3', which is not on the PATH: apt install python3, or "
                    "brew install python");
    } else if (subject && !realpath(subject, path)) {
        print_error("%s: %s", subject, strerror(errno));
    } else {
        add_to_list(&request, job);
        if (subject) add_to_list(&request, path);
        add_bytes(&request, string_of(arguments), arguments->size);
        is_done = make_folder(reply->folder) && write_request(reply->folder, &request) &&
                  write_file_in(reply->folder, "formats.py", (const char *)FORMATS_SCRIPT) &&
                  run_script(reply, subject ? subject : job);
    }
    release_text(&request);
    release_text(arguments);
    return is_done;
}
