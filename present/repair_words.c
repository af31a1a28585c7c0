/* Where a repair is, or that there is none; and why it helps, if its rule knows. */
#include "present/phrases.h"
#include "present/wording.h"

/* Such as "Lines 3 and 7". */
static struct text lines_phrase(const struct text *text, const struct repair *repair) {
    size_t count = repair->line_count;
    SCOPED struct text list = {0};
    for (size_t i = 0; i < count; i++)
        add_text(&list, "%s%d", list_separator(text, i, count), repair->lines[i]);
    return PHRASE(text, count == 1 ? "Line %s" : "Lines %s", "第 %s 行", string_of(&list));
}

void word_repair(struct text *text, const struct repair *repair, bool shows_change) {
    if (!repair->file) {
        say(text, "No small change was found that makes it right.\n",
            "没有找到能让它通过的小改动。\n");
        return;
    }
    SCOPED struct text lines = lines_phrase(text, repair);
    if (shows_change)
        SAY(text, "%s: with this change it is right on every maze that was tried.\n",
            "%s：这样修改之后，试过的所有迷宫它都能答对。\n", lines.data);
    else
        SAY(text, "%s: with one small change there it is right on every maze that was tried.\n",
            "%s：只需在这里做一处小改动，试过的所有迷宫它都能答对。\n", lines.data);
}

void word_repair_reason(struct text *text, enum reason reason) {
    static const struct bilingual words[] = {
        [ASSIGNS_IN_TEST] = {"\"=\" assigns, and \"==\" compares.\n", "= 是赋值，== 才是比较。\n"},
        [BY_IDENTITY] = {"Equal values were not recognised as equal.\n",
                         "相等的值没有被识别为相等。\n"},
        [FALLS_THROUGH] = {"A case fell through into the next.\n", "一个 case 贯穿到了下一个。\n"},
        [GROWING_BOUND] = {"The loop's bound changed while the loop ran.\n",
                           "循环的上界在循环过程中发生了变化。\n"},
        [KEYS_COLLIDE] = {"With no separator, two poses can have the same key.\n",
                          "没有分隔符时，两个不同的状态可能得到同一个键。\n"},
        [LASTING_STATE] = {"Something kept its value from one call to the next.\n",
                           "有状态从上一次调用遗留了下来。\n"},
        [NOT_COPIED] = {"Two names shared one object, where a copy was needed.\n",
                        "两个名字指向同一个对象，而这里需要副本。\n"},
        [OVERFLOW] = {"A value did not fit its type.\n", "数值超出了类型的范围。\n"},
        [PRECEDENCE] = {"Without the brackets, the operators group in another way.\n",
                        "不加括号时，运算符的结合顺序不同。\n"},
        [ROOM_TO_ADD] = {"This infinity can be added to without overflowing.\n",
                         "这个“无穷大”再做加法也不会溢出。\n"},
        [SHADOWED] = {"A new variable hid another of the same name.\n",
                      "新变量遮住了同名的变量。\n"},
        [SHARED_ROWS] = {"The rows of a table were all one list.\n",
                         "表的各行其实是同一个列表。\n"},
        [SHORT_KEY] = {"The key left out a part of the pose.\n", "键里漏掉了状态的一部分。\n"},
        [WRONG_END] = {"The nearest pose was not taken first.\n", "没有先取最近的状态。\n"},
    };
    if (reason != NO_REASON) say_from(text, words[reason]);
}
