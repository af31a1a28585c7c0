"""The code that a student has typed into a course system's editor."""

import re
import textwrap
from html.parser import HTMLParser
from typing import Optional

from grade.settings import ENTRY


class PageText(HTMLParser):
    """The lines that a page shows, with all their indentation."""

    BLOCKS = {"p", "div", "pre", "li", "tr", "blockquote", "body"}
    UNSHOWN = {"title", "script", "style", "h1"}  # Canvas heads the page with the student's name

    def __init__(self) -> None:
        super().__init__()
        self.shown: list[str] = []
        self.preformatted: list[str] = []
        self.within: set[str] = set()
        self.is_line_open = False

    def add(self, text: str) -> None:
        self.shown.append(text)
        if "pre" in self.within:
            self.preformatted.append(text)
        self.is_line_open = not text.endswith("\n") if text else self.is_line_open

    def handle_starttag(self, tag: str, attrs: list[tuple[str, Optional[str]]]) -> None:
        if tag == "br" or (tag in self.BLOCKS and self.is_line_open):
            self.add("\n")
        self.within.add(tag)
        indent = re.search(r"(?:padding|margin)-left: *(\d{2,3})px", dict(attrs).get("style") or "")
        if indent and tag == "p":  # an editor's button for indenting
            self.add(" " * (int(indent[1]) // 10))

    def handle_endtag(self, tag: str) -> None:
        if tag in self.BLOCKS and self.is_line_open:
            self.add("\n")
        self.within.discard(tag)

    def handle_data(self, data: str) -> None:
        if "pre" not in self.within and not self.is_line_open:
            data = re.sub(r"^[ \t]*\n(?:[ \t\n]*\Z)?", "", data)  # the markup's own layout
        if not self.within & self.UNSHOWN:
            self.add(data.replace("\xa0", " "))


CODE_START = re.compile(
    r"[ \t]+\S|[#@/*`]|\"{3}|'{3}|[\w.]*[(){}]|\w+(, *\w+)* *(: *\S+ *)?=|let .*=|"
    r"(import|from|class|def|package|using|use|public|int|const|var|fun|func|function|static|struct"
    r"|typedef|enum)\b"
)


def is_prose(line: str) -> bool:
    ending = line.partition("//")[0].rstrip()
    return not CODE_START.match(line) and not ending.endswith(tuple(";{}([]"))


def without_margin(text: str) -> list[str]:
    """Canvas indents an entry by two spaces, which may reach only its first line, or all others."""
    first, _, rest = text.lstrip().partition("\n")
    dedented = textwrap.dedent(rest)
    is_all_one_block = re.match(r"(class|def)\b", first) and not re.match(r"\n*[ \t]", dedented)
    return [first, *(rest if is_all_one_block else dedented).split("\n")]


def page_code(data: bytes) -> str:
    """Without a greeting before it or a remark after it."""
    page = PageText()
    page.feed(data.decode("utf-8-sig", "replace").replace("\r\n", "\n"))
    page.close()
    code = "".join(page.preformatted)
    lines = without_margin(textwrap.dedent(code if re.search(ENTRY, code) else "".join(page.shown)))
    kept = [i for i, line in enumerate(lines) if not is_prose(line)]
    return "\n".join(lines[kept[0] : kept[-1] + 1] if kept else [])
