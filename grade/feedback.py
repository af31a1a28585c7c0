"""What a student is told: the grade, the failing maze and the line, and never the fix."""

import json

from grade.download import suffix_of
from grade.judge import View
from grade.marks import grading_rule, group_names, score_notes
from grade.rows import Row, number
from grade.words import clauses, printable, say, sentence, wrapped


def grade_paragraph(row: Row) -> str:
    if row.is_waiting:
        why = "" if row.mark.judgement else " " + sentence(clauses(row.mark.flags))
        return say("No grade yet: your teacher has still to look.", "暂无成绩，待教师复核。") + why
    grade, top = number(row.grade), number(row.settings.points)
    sentences = [say(f"Grade: {grade} of {top}.", f"成绩：{grade}（满分 {top}）。")]
    if row.decision.grade is not None:
        sentences.append(say("Your teacher set it.", "由教师确定。"))
    else:
        sentences += row.steps
    if row.review:
        sentences.append(say("This is flagged for review.", "已标记为待复核。"))
    return " ".join(sentences)


def points_paragraph(row: Row, view: View) -> str:
    report = row.mark.report
    lines = [
        say("The judge's score: {} of 100", "自动评测的得分：{}（满分 100）").format(
            report["score"]
        )
    ]
    for key, (name, most) in group_names().items():
        lines.append(f"  {report['points'][key]:>2} / {most}  {name}")
    return "\n".join(lines + [wrapped(sentence(note)) for note in score_notes(view)])


def explanation(row: Row, view: View) -> list[str]:
    solution, *helpers = row.mark.program
    report = row.mark.report
    files = [say("File: ", "文件：") + solution.item.path]
    files += [say("With: ", "连同：") + helper.name for helper in helpers]
    paragraphs = ["\n".join([*files, view["for_student"].rstrip()])]
    if row.mark.is_accepted:
        return paragraphs
    if helpers and "repair" not in report:
        paragraphs.append(
            say("The fault may also lie in a helper file.", "错误也可能在辅助文件里。")
        )
    if suffix_of(solution.name) == ".ipynb":
        paragraphs.append(
            say(
                "Lines are counted through all the code cells, from the first.",
                "行号从第一个代码单元格起连续计数。",
            )
        )
    if "maze" in report and not report["passes_alone"]:
        maze = json.dumps(report["maze"], separators=(",", ":"))
        paragraphs.append(say("The maze on which it fails:\n", "出错的迷宫：\n") + maze)
    return paragraphs


def feedback_text(row: Row) -> bytes:
    paragraphs = [f"{row.settings.title}\n{row.student.name}", wrapped(grade_paragraph(row))]
    if row.decision.comment and not row.decision.why_stale:
        comment = "\n".join(row.decision.comment.splitlines())
        paragraphs.append(say("Your teacher's comment:\n", "教师评语：\n") + comment)
    if judgement := row.mark.judgement:
        if not row.is_waiting:
            paragraphs.append(points_paragraph(row, judgement["view"]))
        paragraphs += explanation(row, judgement["view"])
        paragraphs.append(say("How the grade is made\n", "评分规则\n") + wrapped(grading_rule()))
    return printable("\n\n".join(paragraphs) + "\n").encode()
