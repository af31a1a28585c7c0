"""All that a teacher needs to decide one grade, or to defend it."""

from collections import defaultdict

from grade.download import Download
from grade.judge import Block, File, View
from grade.marks import group_names, score_notes, unused_files, verdict_name
from grade.markup import Content, Html, badges, figure, file_list, legend, link, page, tag
from grade.rows import Row, number
from grade.words import say, sentence

MOST_LINES = 2000  # of one file
MOST_UNJUDGED_FILES = 10


def grade_card(row: Row) -> Html:
    top, proposed = number(row.settings.points), number(row.proposed)
    sentences = row.steps
    if row.decision.grade is not None and proposed:
        phrase = say(
            "Your grade stands as typed. The proposal is {}.", "以你填写的为准。建议成绩为 {}。"
        )
        sentences.insert(0, phrase.format(proposed))
    return tag(
        "section.card",
        tag("p.grade", tag("b", number(row.grade) or "–"), f" / {top} ", badges(row)),
        tag("p", tag("b", verdict_name(row.mark.report["verdict"]))),
        tag("p", " ".join(sentences)),
        tag("blockquote", row.decision.comment) if row.decision.comment else None,
        tag(
            "p.quiet",
            say("To set it, type a number under ‘grade’ in ", "要改定成绩，请在 "),
            link("../decisions.csv", "decisions.csv"),
            say(", and run the same command again. ", " 的 grade 一栏填入分数，再运行同一条命令。"),
            link(f"../{row.feedback}", say("See what the student gets.", "查看学生收到的反馈。")),
        ),
    )


def points_card(row: Row, view: View) -> Html:
    points = row.mark.report["points"]
    groups = (
        tag(
            "tr",
            tag("td", name),
            tag("td", tag("meter", value=str(points[key]), max=str(most))),
            tag("td", f"{points[key]} / {most}"),
        )
        for key, (name, most) in group_names().items()
    )
    score = row.mark.report["score"]
    return tag(
        "section.card",
        tag("h3", say(f"Score: {score} of 100", f"得分：{score}（满分 100）")),
        tag("table.points", groups),
        (tag("p.quiet", sentence(note)) for note in score_notes(view)),
    )


def flags_card(row: Row) -> Html:
    if row.is_decided:
        heading = say("Why it was flagged", "曾被标记的原因")
    else:
        heading = say("Why it is flagged", "标记的原因")
    reasons = tag("ul", (tag("li", sentence(flag)) for flag in row.flags))
    return tag(
        "section.card" if row.is_decided else "section.card.flags", tag("h3", heading), reasons
    )


def lay_out(block: Block) -> Content:
    kind, lines = block["kind"], block["text"].rstrip().split("\n")
    if kind == "diff":
        signs = {"-": "del", "+": "ins"}
        return tag(
            "pre.diff", (tag(signs.get(x.lstrip(" 0123456789")[:1], "span"), x) for x in lines)
        )
    if kind == "code":
        return tag("pre", "\n".join(lines))
    heading = None if kind == "sentences" else tag("h3", lines.pop(0))
    paragraphs = [tag("p", line) for line in lines if line]
    return [heading, paragraphs, figure(block["picture"]) if "picture" in block else None]


def line_notes(row: Row, view: View) -> dict[int, list[str]]:
    report = row.mark.report
    notes = defaultdict(list)
    for finding, words in zip(report.get("findings", []), view["findings"]):
        for line in finding["lines"]:
            notes[line].append(words["phrase"])
    if "line" in report and report["line"] not in notes:
        notes[report["line"]].append(say("the error is here", "错误出现在这里"))
    for line in report.get("repair", {}).get("lines", []):
        notes[line].append(say("the repair changes this line", "修改涉及这一行"))
    return notes


def listing(file: File, download: Download, notes: dict[int, list[str]]) -> Content:
    # Only a line feed ends a line for the judge, unless there is none.
    text = download.read(file.item).decode("utf-8-sig", "replace").replace("\r\n", "\n")
    lines = text.rstrip().split("\n" if "\n" in text else "\r")
    rows = (
        tag(
            "li.marked" if count in notes else "li",
            tag("code", line),
            (tag("small", sentence(note)) for note in notes.get(count, [])),
        )
        for count, line in enumerate(lines[:MOST_LINES], 1)
    )
    more = len(lines) - MOST_LINES
    rest = say(f"{more} more lines are not shown.", f"另有 {more} 行未显示。")
    return [tag("h3", file.name), tag("ol.code", rows), tag("p.quiet", rest) if more > 0 else None]


def evidence(row: Row, download: Download) -> Content:
    if not row.mark.judgement:
        texts = [file for file in row.student.files if not file.item.problem]
        listings = [listing(file, download, {}) for file in texts[:MOST_UNJUDGED_FILES]]
        return [tag("h2", say("What was handed in", "提交的内容")), listings] if texts else None
    view = row.mark.judgement["view"]
    solution, *helpers = row.mark.program
    has_pictures = any("picture" in block for block in view["blocks"])
    return [
        tag("h2", say("What the judge found", "评测结果")),
        tag(
            "section.card.report", map(lay_out, view["blocks"]), legend() if has_pictures else None
        ),
        tag("h2", say("The code", "代码")),
        tag("p.quiet", say("From ", "来自 "), tag("code", solution.item.path)),
        listing(solution, download, line_notes(row, view)),
        (listing(helper, download, {}) for helper in helpers),
        Html(view["shapes"]),
    ]


def student_page(row: Row, download: Download) -> bytes:
    judgement = row.mark.judgement
    unused = unused_files(row.student, row.mark)
    return page(
        f"{row.name} · {row.settings.title}",
        tag("p", link("../overview.html", f"← {row.settings.title}")),
        tag("h1", row.name),
        tag(
            "div.cards", grade_card(row), points_card(row, judgement["view"]) if judgement else None
        ),
        flags_card(row) if row.flags else None,
        evidence(row, download),
        [tag("h2", say("Files not used", "未使用的文件")), file_list(unused)] if unused else None,
    )
