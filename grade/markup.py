"""What the pages share. They have no script and fetch nothing."""

import html
from collections.abc import Iterable
from pathlib import Path
from typing import Union
from urllib.parse import quote

from grade.judge import Picture
from grade.rows import Row
from grade.words import printable, say, sentence

STYLE = Path(__file__).with_name("style.css").read_text("utf-8")


class Html(str):
    """Markup of our own. Every other string is escaped."""


Content = Union[str, None, Iterable["Content"]]


def render(content: Content) -> str:
    if isinstance(content, Html):
        return content
    if isinstance(content, str):
        return html.escape(printable(content))
    return "".join(map(render, content or []))


def tag(selector: str, *content: Content, **attributes: str) -> Html:
    """The selector is as CSS has it, such as "p.quiet"."""
    name, *classes = selector.split(".")
    if classes:
        attributes["class"] = " ".join(classes)
    written = "".join(f' {key}="{html.escape(value)}"' for key, value in attributes.items())
    return Html(f"<{name}{written}>{render(content)}</{name}>")


def link(path: str, text: str) -> Html:
    return tag("a", text, href=quote(path))


def badges(row: Row) -> list[Html]:
    is_raised = row.mark.is_raised and row.decision.grade is None
    score = row.mark.report["score"]
    shown = {
        tag("mark.waits", say("waits", "待复核")): row.is_waiting,
        tag("mark.waits", say("flagged", "已标记")): row.review and not row.is_waiting,
        tag("mark.decided", say("decided", "已确定")): row.is_decided,
        tag("mark", say(f"raised from {score}%", f"由 {score}% 提高")): is_raised,
        tag("mark", say("late", "迟交")): row.student.is_late,
    }
    return [badge for badge, is_shown in shown.items() if is_shown]


def figure(picture: Picture) -> Html:
    return tag("figure", Html(picture["svg"]), tag("figcaption", picture["caption"]))


def legend() -> Html:
    entries = [
        ("snake", 2, say("snake", "蛇")),
        ("goal", 2, say("goal", "终点")),
        ("route", 2, say("tail's path", "蛇尾的路线")),
        ("C", 1, say("rotation", "旋转")),
        ("obstacle", 1, say("wall in the way", "挡路的障碍")),
    ]
    return tag(
        "p.legend.quiet",
        (
            tag("span", tag("svg", tag("use", href=f"#{id}"), viewBox=f"-.5 -.5 {width} 1"), name)
            for id, width, name in entries
        ),
    )


def file_list(reasons: dict[str, str]) -> Html:
    items = (tag("li", tag("code", path), " ", sentence(why)) for path, why in reasons.items())
    return tag("ul.files", items)


def page(title: str, *content: Content) -> bytes:
    head = Html(
        '<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width,initial-scale=1">\n'
        '<meta http-equiv="Content-Security-Policy" '
        "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
    )
    whole = tag(
        "html",
        tag("head", head, tag("title", title), tag("style", Html(STYLE))),
        tag("body", tag("main", content)),
        lang=say("en", "zh"),
    )
    return f"<!DOCTYPE html>\n{whole}\n".encode()
