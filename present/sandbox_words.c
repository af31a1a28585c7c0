/* What the sandbox kept from a solution, and what came of having none. */
#include "present/phrases.h"
#include "present/wording.h"
#include "solution/outside.h"

void word_refusal(struct text *text, const struct refusal *refusal) {
    switch (refusal->kind) {
    case NOTHING_REFUSED: break;
    case READING:
        SAY(text, "it tried to read %s, which the sandbox forbids", "它试图读取 %s，被沙箱阻止了",
            refusal->name);
        break;
    case WRITING:
        SAY(text, "it tried to write or change %s, which the sandbox forbids",
            "它试图写入或修改 %s，被沙箱阻止了", refusal->name);
        break;
    case NETWORKING:
        say(text, "it tried to use the network, which the sandbox forbids",
            "它试图使用网络，被沙箱阻止了");
        break;
    case SIGNALLING:
        say(text, "it tried to signal another process, which the sandbox forbids",
            "它试图向其他进程发送信号，被沙箱阻止了");
        break;
    case USING_VARIABLE:
        SAY(text, "it names your variable %s, which the sandbox hides",
            "它用到了你的环境变量 %s，而沙箱隐藏了这个变量", refusal->name);
        break;
    case SOME_PERMISSION:
        say(text, "it was denied permission, perhaps by the sandbox",
            "它没有获得权限，可能是被沙箱阻止了");
        break;
    }
}

void word_refusal_in_full(struct text *text, const struct refusal *refusal, bool offers_flag) {
    if (refusal->kind == NOTHING_REFUSED) return;
    size_t start = text->size;
    word_refusal(text, refusal);
    capitalize(text, start);
    say(text, ".", "。");
    if (offers_flag)
        say(text, " If it needs that, and you trust it, judge it with --no-sandbox.",
            "如果它确实需要这样做，而且你信任它，请加上 --no-sandbox 再评测。");
    add_text(text, "\n");
}

void word_exposure(struct text *text, enum exposure exposure) {
    if (exposure == SYSTEM_LACKS_SANDBOX)
        say(text, "It ran with your rights, since this system has no sandbox.\n",
            "这个系统没有沙箱，所以它是以你的权限运行的。\n");
    if (exposure == TOOLS_FAIL_IN_SANDBOX)
        say(text, "It ran with your rights, since its tools do not work in the sandbox here.\n",
            "它的工具链在本机的沙箱里无法工作，所以它是以你的权限运行的。\n");
}

void word_unsafe_repair(struct text *text, const struct judgement *judgement) {
    if (!judgement->is_unsafe_to_alter) return;
    say(text, "No repair was looked for: with no sandbox, an altered copy could do harm. ",
        "没有搜索小改动：没有沙箱时，改动过的副本可能造成破坏。");
    SCOPED struct text name = {0};
    int line = find_outside_line(judgement->solution, &name);
    if (line)
        SAY(text, "Line %d has '%s', which may reach files, programs or the network.\n",
            "第 %d 行的 '%s' 可能访问文件、其他程序或网络。\n", line, string_of(&name));
    else
        say(text, "A helper file may reach files, programs or the network.\n",
            "某个辅助文件可能访问文件、其他程序或网络。\n");
}
