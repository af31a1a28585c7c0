"""The class on one page."""

import statistics
from collections import Counter

from grade.marks import grading_rule, verdict_name
from grade.markup import Content, Html, badges, figure, file_list, legend, link, page, tag
from grade.mistakes import Case, Mistake, find_mistakes
from grade.rows import Row, number, to_cents
from grade.settings import Settings
from grade.words import say, sentence


def figures(rows: list[Row], settings: Settings) -> Html:
    grades = [row.grade for row in rows if row.grade is not None]
    median = number(to_cents(statistics.median(grades))) if grades else "–"
    accepted = sum(row.mark.is_accepted for row in rows)
    shown = [
        (str(len(rows)), say("student" if len(rows) == 1 else "students", "名学生")),
        (str(accepted), say("accepted", "人通过")),
        (f"{median} / {number(settings.points)}", say("median grade", "成绩中位数")),
        (str(sum(row.is_waiting for row in rows)), say("waiting for you", "人待复核")),
    ]
    return tag("div.figures", (tag("div.card", tag("b", value), name) for value, name in shown))


def chart(rows: list[Row]) -> Html:
    tallest_pixels = 110
    percents = [row.grade_out_of(100) for row in rows]
    counts = Counter(int(percent) // 10 * 10 for percent in percents if percent is not None)
    most = max(counts.values(), default=1)
    bars = (
        tag(
            "div",
            tag("b", str(counts[start] or "")),
            tag("i", style=f"height:{tallest_pixels * counts[start] / most:.0f}px"),
            tag("small", "100" if start == 100 else f"{start}+"),
        )
        for start in range(0, 101, 10)
    )
    heading = say("Grades in percent, proposals included", "成绩分布（百分比，含建议成绩）")
    return tag("section.card", tag("h3", heading), tag("div.chart", bars))


def student_list(rows: list[Row]) -> Html:
    items = (
        tag(
            "li",
            tag("span.who", link(row.page, row.name), " ", badges(row)),
            tag("b", number(row.grade) or "–"),
            tag(
                "span.why",
                tag("span.quiet", sentence(verdict_name(row.mark.report["verdict"])), " "),
                sentence(why) if (why := row.review or row.mark.cause) else None,
            ),
        )
        for row in rows
    )
    return tag("ul.card.students", items)


def to_review(rows: list[Row]) -> Content:
    flagged = [row for row in rows if row.review]
    if not flagged:
        return None
    return [
        tag("h2", say("Who needs a look", "需要复核的学生")),
        tag(
            "p",
            say("Open each name. Then type a number under ‘grade’ in ", "请逐个点开查看，然后在 "),
            link("decisions.csv", "decisions.csv"),
            say(
                ", even if it is the proposed one, and run the same command again. Nothing is "
                "taken off a grade that you type.",
                " 的 grade 一栏填入分数（同意建议成绩也要填），再运行同一条命令。"
                "你填写的成绩不再扣分。",
            ),
        ),
        student_list(flagged),
    ]


def case_item(case: Case, title: str) -> Html:
    details = [say(f"line {case.line}", f"第 {case.line} 行")] if case.line else []
    if case.phrase != title:
        details.append(case.phrase)
    name = link(case.row.page, case.row.name)
    return tag("li", name, " ", tag("small", say(": ", "：").join(details)))


def mistake_card(mistake: Mistake) -> Html:
    count, title, example = len(mistake.cases), mistake.title, mistake.example
    return tag(
        "section.card.mistake",
        tag("h3", tag("span.count", str(count)), " ", sentence(title)),
        figure(example) if example and count > 1 and not mistake.is_symptom else None,
        tag("ul", (case_item(case, title) for case in mistake.cases)),
    )


def mistake_cards(rows: list[Row]) -> Content:
    mistakes = find_mistakes(rows)
    causes = [mistake_card(each) for each in mistakes if not each.is_symptom]
    symptoms = [mistake_card(each) for each in mistakes if each.is_symptom]
    content: list[Content] = []
    if causes:
        content += tag("h2", say("Mistakes, the commonest first", "错误（按人数排列）")), legend()
        content.append(tag("div.cards", causes))
    if symptoms:
        content.append(tag("h2", say("Where no mistake could be named", "未能指出具体错误的")))
        content.append(tag("div.cards", symptoms))
    return content


def overview(
    rows: list[Row], settings: Settings, notes: list[str], unused: dict[str, str]
) -> bytes:
    shapes = (row.mark.judgement["view"]["shapes"] for row in rows if row.mark.judgement)
    everyone = say("All students", "全部学生")
    summary = say(f"Files not used: {len(unused)}", f"未使用的文件：{len(unused)} 个")
    return page(
        settings.title,
        tag("h1", settings.title),
        tag("p", tag("a", f"{everyone} ↓", href="#all")),
        figures(rows, settings),
        chart(rows),
        tag("ul.card.flags", (tag("li", note) for note in notes)) if notes else None,
        to_review(rows),
        mistake_cards(rows),
        tag("h2", everyone, id="all"),
        student_list(rows),
        tag("details", tag("summary", summary), file_list(unused)) if unused else None,
        tag("h2", say("How the grade is made", "评分规则")),
        tag("p", grading_rule()),
        Html(next(shapes, "")),
    )
