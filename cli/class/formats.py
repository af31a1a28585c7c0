"""The formats that are not ours: zip, notebooks, HTML text and Moodle's worksheet.

The command embeds this script, and calls one of its JOBS through formats.h. It runs in a folder of
its own, where it reads the list "request" and writes "reply". In a list, each item ends with a zero
byte.
"""

import ast
import contextlib
import csv
import errno
import io
import json
import os
import re
import signal
import symtable
import sys
import textwrap
import unicodedata
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from html.parser import HTMLParser
from pathlib import Path
from typing import NoReturn, Optional

MIB = 1 << 20
LARGEST_CODE = MIB
ENTRY = "[mM]inimum_?[mM]oves"


class Refusal(Exception):
    """Its text is one of the words of download.c, or else a message for the teacher."""


class DownloadTooLarge(Exception):
    """Unlike a Refusal, it is no one file's fault."""


# ---- Notebooks ----

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


@dataclass
class Statement:
    lines: range
    writes: set[str]
    reads: set[str]
    is_entry: bool


def names_written(node: ast.AST) -> set[str]:
    """The globals that a statement binds or changes."""
    if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
        return {node.name}
    if isinstance(node, ast.alias):
        return {node.asname or node.name.partition(".")[0]}
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):  # as in MOVES.append(m)
        owner = getattr(node.value.func, "value", None)
        return {owner.id} if isinstance(owner, ast.Name) else set()
    if isinstance(getattr(node, "ctx", None), ast.Store):
        return set(re.findall(r"^\w+", ast.unparse(node))).union(
            *map(names_written, getattr(node, "elts", []))
        )
    return set().union(*map(names_written, ast.iter_child_nodes(node)))


def names_read(table: symtable.SymbolTable) -> set[str]:
    own = {s.get_name() for s in table.get_symbols() if s.is_global() and s.is_referenced()}
    return own.union(*map(names_read, table.get_children()))


def statements_of(cell: str, start: int) -> list[Statement]:
    def defines_entry(text: str) -> bool:
        return bool(re.search(rf"def\s+{ENTRY}\b", text))

    found = []
    try:
        for node in ast.parse(cell).body:
            first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
            lines = range(start + first - 1, start + (node.end_lineno or first))
            text = ast.unparse(node)
            reads = names_read(symtable.symtable(text, "cell", "exec"))
            found.append(Statement(lines, names_written(node), reads, defines_entry(text)))
    except SyntaxError:  # a scratch cell, or else the judge will report it
        lines = range(start, start + cell.count("\n") + 1)
        names = set(re.findall(r"(?m)^(?:class|def) +(\w+)", cell))
        return [Statement(lines, names, set(), True)] if defines_entry(cell) else []
    return found


def needed_lines(statements: list[Statement]) -> set[int]:
    """Those of the entry's last definition, and of all that it depends on."""
    kept = list({frozenset(s.writes): s for s in statements if s.is_entry}.values())
    rest = [s for s in statements if not s.is_entry and "*" not in s.writes]
    for statement in kept:  # which grows
        kept += [s for s in rest if s.writes & statement.reads]
        rest = [s for s in rest if not s.writes & statement.reads]
    stars = [s for s in statements if "*" in s.writes] if kept else []
    return {line for statement in kept + stars for line in statement.lines}


def notebook_code(data: bytes) -> tuple[str, str]:
    """The code cells, one after another. Magics and experiments become empty lines."""
    notebook = json.loads(data)
    cells = [
        "\n".join("".join(cell["source"]).splitlines())
        for cell in notebook["cells"]
        if cell["cell_type"] == "code"
    ]
    language = notebook.get("metadata", {}).get("kernelspec", {}).get("language", "python")
    if not language.lower().startswith("python"):
        return "page", "\n".join(cells)
    if sum(map(len, cells)) > LARGEST_CODE:
        raise Refusal("too-large")
    lines: list[str] = []
    statements = []
    for cell in cells:
        cell = re.sub(r"(?m)^(%+\w|![^=]).*", "", cell)
        cell = re.sub(r"(?m)^([ \t]+)(%time(it)? |!\w).*", r"\1pass", cell)
        statements += statements_of(cell, len(lines))
        lines += cell.split("\n")
    needed = needed_lines(statements) or range(len(lines))
    return "notebook", "\n".join(line * (i in needed) for i, line in enumerate(lines))


# ---- Text entries ----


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


def page_code(data: bytes) -> tuple[str, str]:
    """The code in a page, without a greeting before it or a remark after it."""
    page = PageText()
    page.feed(data.decode("utf-8-sig", "replace").replace("\r\n", "\n"))
    page.close()
    code = "".join(page.preformatted)
    lines = textwrap.dedent(code if re.search(ENTRY, code) else "".join(page.shown)).split("\n")
    kept = [i for i, line in enumerate(lines) if not is_prose(line)]
    return "page", "\n".join(lines[kept[0] : kept[-1] + 1] if kept else [])


# ---- Zips and folders ----

CONVERTERS = {".ipynb": notebook_code, ".html": page_code, ".htm": page_code}
LARGEST_FILE = {".zip": 100 * MIB, **dict.fromkeys(CONVERTERS, 32 * MIB)}
DEEPEST_ZIP, DEEPEST_FOLDER = 3, 32
CONVERSION_SECONDS = 5
LITTER = re.compile(
    r"\..*|__MACOSX|__pycache__|node_modules|venv|site-packages|Thumbs\.db|desktop\.ini"
)
DOCUMENT = re.compile(r"\.(pdf|docx?|odt|rtf|pages|pptx?|png|jpe?g|heic)")
ARCHIVE = re.compile(r"\.(rar|7z|tar|t?gz|bz2|xz|zst)")
RESULTS = {"overview.html", "grades.csv", "feedback", "canvas.csv"}
RESULTS |= {"moodle-worksheet.csv", "moodle-feedback.zip"}


@dataclass
class Allowance:
    files: int
    size: int

    def spend(self, files: int, size: int) -> None:
        self.files -= files
        self.size -= size
        if self.files < 0 or self.size < 0:
            raise Refusal("too-many" if self.files < 0 else "too-large")


def name_in_zip(member: zipfile.ZipInfo) -> str:
    """Many zips do not say how they spell names: macOS uses UTF-8, and Windows a code page."""
    utf8_flag = 0x800
    if not member.flag_bits & utf8_flag:
        raw = member.orig_filename.encode("cp437")
        may_be_chinese = re.search(rb"[\xa1-\xfe]{2}", raw)
        for encoding in ("utf-8", "gbk") if may_be_chinese else ("utf-8",):
            with contextlib.suppress(UnicodeError):
                return raw.decode(encoding)
    return member.filename


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.flag_bits & 1:
        raise Refusal("encrypted")
    if member.external_attr >> 28 == 0o12:
        raise Refusal("link")
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Refusal("compression")  # with any other, zipfile cannot stop at the stated size
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def read_file(path: Path) -> bytes:
    if path.is_symlink() or not path.is_file():
        raise Refusal("link")
    return path.read_bytes()


def give_up(*_: object) -> NoReturn:
    raise Refusal("too-large")


def text_in(data: bytes, suffix: str) -> tuple[str, bytes]:
    """What kind of text a file has, and that text, in UTF-8 if its encoding is known."""
    if data.startswith((b"%PDF-", b"{\\rtf")):
        raise Refusal("document")
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        data = data.decode("utf-16", "replace").encode()
    if b"\0" in data:
        raise Refusal("binary")
    if suffix not in CONVERTERS:
        return "text", data
    signal.signal(signal.SIGVTALRM, give_up)  # a parser can take quadratic time
    signal.setitimer(signal.ITIMER_VIRTUAL, CONVERSION_SECONDS)
    try:
        kind, text = CONVERTERS[suffix](data)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    if len(text) > LARGEST_CODE:
        raise Refusal("too-large")
    return kind, text.replace("\0", "").encode(errors="replace") + b"\n"


def size_to_read(name: str, size: int) -> int:
    """Nothing, for a file that is too large."""
    return size if size <= LARGEST_FILE.get(os.path.splitext(name)[1].lower(), LARGEST_CODE) else 0


def holds_results(folder: Path) -> bool:
    """Whether grading has left files there, or was stopped after making its folder."""
    names = os.listdir(folder)
    if names == ["feedback"]:
        return (folder / "feedback").is_dir() and not os.listdir(folder / "feedback")
    return {"overview.html", "grades.csv", "feedback"} <= set(names)


class Listing:
    """Names, and what each is. A text goes to a file named for its place in the list, so no name
    from a download is ever used as a path."""

    def __init__(self) -> None:
        self.rows: list[tuple[str, str]] = []
        self.allowance = Allowance(100_000, 2048 * MIB)

    def spend(self, files: int, size: int) -> None:
        try:
            self.allowance.spend(files, size)
        except Refusal:
            raise DownloadTooLarge from None

    def add(self, name: str, kind: str, data: Optional[bytes] = None) -> None:
        if data is not None:
            Path(str(len(self.rows))).write_bytes(data)
        self.rows.append((re.sub(r"[\0-\x1f]", " ", unicodedata.normalize("NFC", name)), kind))

    def add_file(
        self, name: str, size: int, read: Callable[[], bytes], zips: tuple[Allowance, ...] = ()
    ) -> None:
        """`zips` has the allowance of the student's zip, once for each zip around the file."""
        suffix = os.path.splitext(name)[1].lower()
        count = len(self.rows)
        try:
            if DOCUMENT.fullmatch(suffix) or ARCHIVE.fullmatch(suffix):
                raise Refusal("archive" if ARCHIVE.fullmatch(suffix) else "document")
            if size_to_read(name, size) < size:
                raise Refusal("too-large")
            if suffix == ".zip":
                return self.add_students_zip(name, read(), zips)
            kind, data = text_in(read(), suffix)
        except Exception as error:  # whatever one file does to a parser, the others must be read
            is_disk_full = getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
            if is_disk_full or isinstance(error, DownloadTooLarge):
                raise
            for number in range(count, len(self.rows)):
                Path(str(number)).unlink(missing_ok=True)
            del self.rows[count:]
            return self.add(name, str(error) if isinstance(error, Refusal) else "damaged")
        self.add(name, kind, data)

    def add_students_zip(self, name: str, data: bytes, zips: tuple[Allowance, ...]) -> None:
        if len(zips) == DEEPEST_ZIP:
            raise Refusal("too-deep")
        allowance = zips[0] if zips else Allowance(2000, 100 * MIB)
        self.add(name, "folder")
        self.add_zip(zipfile.ZipFile(io.BytesIO(data)), name + "/", (*zips, allowance))

    def add_zip(self, archive: zipfile.ZipFile, prefix: str, zips: tuple[Allowance, ...]) -> None:
        files, folders = [], set()
        for member in archive.infolist():
            path = name_in_zip(member).replace("\\", "/")
            parts = [part for part in path.split("/") if part not in ("", ".", "..")]
            end = next((i for i, part in enumerate(parts) if LITTER.fullmatch(part)), None)
            if end is None and parts and not path.endswith("/"):
                files.append((prefix + "/".join(parts), member))
            elif parts[:end] and not zips:  # it may be all that a student has
                folders.add("/".join(parts[:end]))
        if zips:
            size = sum(member.file_size for _, member in files)
            zips[0].spend(len(files), size)  # first, so that one student's bomb stops nobody else
        else:
            size = sum(size_to_read(name, member.file_size) for name, member in files)
        self.spend(len(files), size)
        for name in sorted(folders):
            self.add(name, "folder")
        for name, member in files:
            self.add_file(name, member.file_size, partial(read_member, archive, member), zips)

    def add_folder(self, folder: Path, prefix: str) -> None:
        ours = RESULTS if holds_results(folder) else set()
        paths = [path for path in sorted(folder.iterdir()) if path.name not in ours]
        paths = [path for path in paths if not LITTER.fullmatch(path.name)]
        if prefix and not paths and not ours:  # it may be all that a student has
            self.add(prefix[:-1], "folder")
        for path in paths:
            name = prefix + path.name
            if path.is_symlink() or not path.is_dir():
                size = path.lstat().st_size
                self.spend(1, size_to_read(name, size))
                self.add_file(name, size, partial(read_file, path))
            elif prefix.count("/") == DEEPEST_FOLDER:
                self.add(name, "too-deep")
            elif not os.access(path, os.R_OK | os.X_OK):
                self.add(name, "damaged")
            else:
                self.add_folder(path, name + "/")


def as_list(*items: str) -> bytes:
    return "".join(item + "\0" for item in items).encode(errors="surrogateescape")


def unpack(download: str) -> bytes:
    """A list with the path of each item, and then what it is."""
    listing = Listing()
    try:
        if os.path.isdir(download):
            listing.add_folder(Path(download), "")
        else:
            listing.add_zip(zipfile.ZipFile(download), "", ())
    except DownloadTooLarge:
        raise Refusal(
            "a download may hold 100,000 files and 2 GiB, with all its zips unpacked, "
            "and this has more"
        ) from None
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise Refusal("this is neither a folder nor a whole zip") from None
    return as_list(*(item for row in listing.rows for item in row))


def pack(*names_and_texts: str) -> bytes:
    """A zip."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in zip(names_and_texts[::2], names_and_texts[1::2]):
            archive.writestr(name.encode(errors="replace").decode(), text.encode(errors="replace"))
    return buffer.getvalue()


# ---- Moodle's worksheet ----


class Worksheet:
    """Headings are translated, so columns are known by their cells: the first has the participant's
    number, and the grade comes just before the maximum, which is one number in every row."""

    def __init__(self, path: str) -> None:
        text = Path(path).read_bytes().decode(errors="surrogateescape")
        self.mark = "\ufeff" if text.startswith("\ufeff") else ""
        text = text.removeprefix(self.mark)
        self.delimiter = max(",;\t", key=text.partition("\n")[0].count)
        self.ending = "\r\n" if text.partition("\n")[0].endswith("\r") else "\n"
        csv.field_size_limit(len(text) + 1)
        self.rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=self.delimiter))
        ids = ((re.search(r"\d+$", row[0].strip()), row) for row in self.rows[1:] if row)
        self.by_id = {found[0]: row for found, row in ids if found}
        columns = list(zip(*self.by_id.values()))
        maxima = [
            i
            for i, cells in enumerate(columns)
            if i > 1
            and len(set(cells)) == 1
            and re.fullmatch(r"[1-9]\d*([.,]\d+)?", cells[0])
            and all(re.fullmatch(r"[-\d., ]*", cell) for cell in columns[i - 1])
        ]
        if not maxima:
            raise Refusal("it lacks the participants or the maximum grade of Moodle's worksheet")
        english = [i for i in maxima if self.rows[0][i : i + 1] == ["Maximum Grade"]]
        self.grade_column = (english or maxima)[-1] - 1
        self.maximum: str = columns[self.grade_column + 1][0]


def check_worksheet(path: str, *ids_and_names: str) -> bytes:
    """A list of three: the names that only the worksheet has, those it lacks, and its top grade."""
    sheet = Worksheet(path)
    rows = sheet.by_id
    names = dict(zip(ids_and_names[::2], ids_and_names[1::2]))
    if not rows.keys() & names.keys():
        raise Refusal("none of its participants is in the download; is it another assignment's?")
    absent = [row[1] or row[0] for number, row in rows.items() if number not in names]
    unlisted = [name for number, name in names.items() if number not in rows]
    return as_list(", ".join(absent), ", ".join(unlisted), sheet.maximum.replace(",", "."))


def fill_worksheet(path: str, *ids_and_percents: str) -> bytes:
    """The worksheet, with each grade as that share of its own maximum."""
    sheet = Worksheet(path)
    for number, percent in zip(ids_and_percents[::2], ids_and_percents[1::2]):
        if number in sheet.by_id:
            grade = f"{int(percent) * float(sheet.maximum.replace(',', '.')) / 100:.2f}"
            point = "," if "," in sheet.maximum else "."
            sheet.by_id[number][sheet.grade_column] = grade.replace(".", point)
    text = io.StringIO(newline="")
    csv.writer(text, delimiter=sheet.delimiter, lineterminator=sheet.ending).writerows(sheet.rows)
    return (sheet.mark + text.getvalue()).encode(errors="surrogateescape")


JOBS: list[Callable[..., bytes]] = [unpack, pack, check_worksheet, fill_worksheet]

if __name__ == "__main__":
    wanted, *items = Path("request").read_bytes().decode(errors="surrogateescape").split("\0")[:-1]
    try:
        Path("reply").write_bytes(next(job for job in JOBS if job.__name__ == wanted)(*items))
    except (Refusal, OSError, csv.Error) as error:
        sys.exit(getattr(error, "strerror", None) or str(error))
