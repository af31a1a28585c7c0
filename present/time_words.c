/* How long a solution took, and how that grows with the maze. */
#include "present/phrases.h"
#include "present/wording.h"

#include <math.h>

/* ---- For a solution that is accepted ---- */

static struct text time_phrase(const struct text *text, double seconds) {
    double milliseconds = seconds * 1000;
    if (milliseconds < 0.1) return text_of("%s", pick(text, "under 0.1 ms", "不到 0.1 毫秒"));
    int decimals = milliseconds < 9.95 ? 1 : 0; /* from there on it rounds to 10 or more */
    return PHRASE(text, "%.*f ms", "%.*f 毫秒", decimals, milliseconds);
}

static void word_fast_growth(struct text *text, const struct timing *timings, size_t count) {
    SCOPED struct text list = {.is_chinese = text->is_chinese};
    for (size_t i = 0; i < count; i++) {
        SCOPED struct text time = time_phrase(text, timings[i].seconds);
        add_text(&list, "%s", list_separator(text, i, count));
        SAY(&list, "%s at %d x %d", "%s（%d x %d）", time.data, timings[i].side, timings[i].side);
    }
    say(text, "Its time grows faster than the number of cells. ", "它的用时比格子数增长得更快。");
    SAY(text, "With no walls in the way, it took %s. ", "没有障碍挡路时，用时为 %s。", list.data);
    const struct timing *first = &timings[0];
    const struct timing *last = &timings[count - 1];
    int cell_ratio = last->side * last->side / (first->side * first->side);
    SAY(text, "That is %.0f times as long, for %d times the cells.\n",
        "用时是原来的 %.0f 倍，而格子数只是 %d 倍。\n", last->seconds / first->seconds, cell_ratio);
}

void word_pace(struct text *text, const struct report *report) {
    if (!report->slowest) return;
    SCOPED struct text time = time_phrase(text, longest_time(report));
    SAY(text, "The slowest maze took %s.\n", "最慢的一个迷宫用时 %s。\n", time.data);
    if (report->timing_count > 0) word_fast_growth(text, report->timings, report->timing_count);
}

/* ---- For one that ran out of time ---- */

/* Two digits, or all the whole seconds. "%.2g" alone would give 1.2e+02 and 5e-05. */
static struct text rounded_seconds(double seconds) {
    if (seconds >= 10) return text_of("%.0f", seconds);
    if (seconds > 0 && seconds < 0.0001) return text_of("%.6f", seconds);
    return text_of("%.2g", seconds);
}

static void word_timing(struct text *text, const struct timing *timing, double limit) {
    if (timing->is_stopped) {
        SAY(text, "over %g s at n = %d", "超过 %g 秒（n = %d）", limit, timing->side);
        return;
    }
    SCOPED struct text seconds = rounded_seconds(timing->seconds);
    SAY(text, "%s s at n = %d", "%s 秒（n = %d）", seconds.data, timing->side);
}

static void word_last_timings(struct text *text, const struct report *report) {
    enum { MOST_SHOWN = 3 };
    size_t count = report->timing_count;
    SCOPED struct text list = {.is_chinese = text->is_chinese};
    for (size_t i = count > MOST_SHOWN ? count - MOST_SHOWN : 0; i < count; i++) {
        if (list.size > 0) say(&list, ", ", "，");
        word_timing(&list, &report->timings[i], report->maze_seconds);
    }
    SAY(text, "On mazes with no walls in the way, it took %s.\n",
        "在没有障碍挡路的迷宫上，它的用时：%s。\n", string_of(&list));
}

static void word_rate(struct text *text, const struct timing *smaller,
                      const struct timing *larger) {
    const double highest_polynomial = 7; /* a higher power of n is taken for exponential growth */
    const double highest_quadratic = 2.5;
    double ratio = larger->seconds / smaller->seconds;
    double power = log(ratio) / log((double)larger->side / smaller->side);
    if (power > highest_polynomial)
        SAY(text,
            "Each extra row and column multiplies the time by about %.1f, as when a search "
            "follows every route.\n",
            "每多一行一列，用时就变为约 %.1f 倍，像是在枚举所有路线。\n",
            pow(ratio, 1.0 / (larger->side - smaller->side)));
    else if (power > highest_quadratic)
        SAY(text, "That grows about as n^%.0f, where n^2 is enough.\n",
            "用时大约按 n^%.0f 增长，而 n^2 就够了。\n", power);
    else
        say(text, "That grows no faster than it should, so each pose costs too much.\n",
            "增长速度本身是正常的，问题在于处理每个状态的开销太大。\n");
}

/* The rate comes from the two largest sizes that finished, if they took long enough to measure. */
void word_growth(struct text *text, const struct report *report) {
    const double least_seconds = 0.001;
    word_last_timings(text, report);
    size_t finished = report->timing_count;
    if (finished > 0 && report->timings[finished - 1].is_stopped) finished--;
    if (finished < 2) return;
    const struct timing *smaller = &report->timings[finished - 2];
    if (smaller->seconds >= least_seconds) word_rate(text, smaller, smaller + 1);
}
