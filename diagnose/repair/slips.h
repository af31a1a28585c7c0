/* The kinds of slip that a repair can mend. A sentence must be true of every change of its kind. */
#ifndef DIAGNOSE_REPAIR_SLIPS_H
#define DIAGNOSE_REPAIR_SLIPS_H

/* X(name, English, Chinese) */
#define FOR_EACH_SLIP(X)                                                                        \
    X(WRONG_OPERATOR, "An operator was wrong.", "运算符写错了。")                               \
    X(WRONG_CONSTANT, "A constant was wrong.", "常量写错了。")                                  \
    X(WRONG_OFFSET, "An offset was wrong or missing.", "偏移量写错或漏掉了。")                  \
    X(WRONG_NAME, "One name stood for another.", "名字用错了。")                                \
    X(EXCHANGED, "Two things had changed places.", "两处写反了。")                              \
    X(WRONG_SENSE, "A test was the wrong way round.", "判断写反了。")                           \
    X(EXTRA_TEST, "A condition asked for too much.", "条件里多了一项。")                        \
    X(MISSING_TEST, "A check was missing.", "漏掉了一个判断。")                                 \
    X(MISSING_BOUND, "An index was not tested against the edge.", "没有检查下标是否越界。")     \
    X(MISPLACED, "A statement was in the wrong place.", "语句的位置不对。")                     \
    X(EXTRA_STATEMENT, "A statement did harm.", "多了一条语句。")                               \
    X(MISSING_STATEMENT, "A statement was missing.", "漏掉了一条语句。")                        \
    X(WRONG_JUMP, "It left the loop in the wrong way.", "离开循环的方式不对。")                 \
    X(EXTRA_ELSE, "An \"else\" let one branch shut out the other.",                             \
      "多余的 else 让两个分支互相排斥。")                                                       \
    X(MISSING_ELSE, "Two branches could both run.", "两个分支可能都被执行。")                   \
    X(MISSING_MARK, "A pose was never marked as visited.", "没有把状态标记为已访问。")          \
    X(ERASES_BITS, "Setting one bit wiped out the others.", "设置一个二进制位时清掉了其他位。") \
    X(NO_MINUS_ONE, "With no route, it did not return -1.", "无解时没有返回 -1。")              \
    X(SHARED_ROWS, "The rows of a table were all one list.", "表的各行其实是同一个列表。")      \
    X(LASTING_STATE, "Something kept its value from one call to the next.",                     \
      "有状态从上一次调用遗留了下来。")                                                         \
    X(NOT_SET, "Something was read before it was set.", "读取了尚未初始化的内容。")             \
    X(BY_IDENTITY, "Equal values were not recognised as equal.", "相等的值没有被识别为相等。")  \
    X(KEYS_COLLIDE, "Two poses could share one key.", "两个不同的状态可能用同一个键。")         \
    X(OVERFLOW, "A value did not fit its type.", "数值超出了类型的范围。")                      \
    X(PRECEDENCE, "The operators did not group as meant.", "运算符的结合顺序与本意不符。")      \
    X(FALLS_THROUGH, "A case fell through into the next.", "一个 case 贯穿到了下一个。")        \
    X(WRONG_END, "The nearest pose was not taken first.", "没有先取最近的状态。")               \
    X(GROWING_BOUND, "The loop's bound changed while the loop ran.",                            \
      "循环的上界在循环过程中发生了变化。")                                                     \
    X(TOO_SMALL, "A size or a limit was too small.", "某个大小或上限太小了。")                  \
    X(COPIED, "A copy was changed, and not the original.", "改动的是副本，而不是原对象。")      \
    X(NOT_COPIED, "Two names shared one object, where a copy was needed.",                      \
      "两个名字指向同一个对象，而这里需要副本。")                                               \
    X(SHADOWED, "A new variable hid another of the same name.", "新变量遮住了同名的变量。")     \
    X(DANGLING, "A reference outlived what it referred to.", "引用比它指向的对象活得更久。")    \
    X(NO_MEMO, "The same results were worked out again and again.", "同样的结果被反复计算。")   \
    X(WRONG_IDIOM, "The language reads this differently than was meant.",                       \
      "这门语言对这种写法的理解与本意不同。")

#define SLIP_NAME(name, english, chinese) name,
enum slip { FOR_EACH_SLIP(SLIP_NAME) };

#endif
