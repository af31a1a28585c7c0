"""Lists every file of a zip or a folder. Each text is saved under its hash, so no name from a
download is used as a path."""

import contextlib
import errno
import io
import os
import re
import signal
import subprocess
import unicodedata
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import partial
from pathlib import Path
from typing import NoReturn, Optional

from grade.notebooks import notebook_code
from grade.out_folder import results_in
from grade.settings import LARGEST_CODE, MIB, Stop, digest
from grade.text_entries import page_code
from grade.words import say

CONVERTERS = {".ipynb": notebook_code, ".html": page_code, ".htm": page_code}
LARGEST_FILE = {".zip": 100 * MIB, ".yml": 32 * MIB, **dict.fromkeys(CONVERTERS, 32 * MIB)}
DEEPEST_ZIP, DEEPEST_FOLDER = 3, 32
CONVERSION_SECONDS = 5
LITTER = re.compile(
    r"\..*|__MACOSX|__pycache__|node_modules|venv|site-packages|Thumbs\.db|desktop\.ini"
)


class Problem(Enum):
    """Why a file was not read."""

    BINARY = "is not text", "不是文本"
    DOCUMENT = "is a document or a picture, not source code", "是文档或图片，不是源代码"
    ARCHIVE = "is an archive other than a zip", "不是 zip 格式的压缩包"
    COMPRESSION = "is zipped by a method other than Deflate", "的压缩方式不是 Deflate"
    ENCRYPTED = "needs a password", "需要密码"
    DAMAGED = "is damaged or cannot be opened", "已损坏或无法打开"
    LINK = "is a link or a special file", "是链接或特殊文件"
    TOO_LARGE = "is too large", "太大"
    TOO_MANY = "holds too many files", "包含的文件太多"
    TOO_DEEP = "is nested too deeply", "嵌套太深"


class Unreadable(Exception):
    """Its one argument is a Problem."""


@dataclass(frozen=True, eq=False)
class Item:
    path: str
    digest: str = ""  # of its content; it names the saved text
    problem: Optional[Problem] = None
    is_folder: bool = False


@dataclass
class Allowance:
    files: int
    size: int

    def spend(self, files: int, size: int) -> Optional[Problem]:
        self.files -= files
        self.size -= size
        if self.files < 0:
            return Problem.TOO_MANY
        return Problem.TOO_LARGE if self.size < 0 else None


def suffix_of(name: str) -> str:
    return os.path.splitext(name)[1].lower()


def tidy(name: str) -> str:
    name = name.encode(errors="backslashreplace").decode()
    return re.sub(r"[\0-\x1f]", " ", unicodedata.normalize("NFC", name))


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
        raise Unreadable(Problem.ENCRYPTED)
    if member.external_attr >> 28 == 0o12:
        raise Unreadable(Problem.LINK)
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Unreadable(Problem.COMPRESSION)  # zipfile could not stop at the stated size
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def read_file(path: Path) -> bytes:
    if path.is_symlink() or not path.is_file():
        raise Unreadable(Problem.LINK)
    return path.read_bytes()


def give_up(*_: object) -> NoReturn:
    raise Unreadable(Problem.TOO_LARGE)


def decode(data: bytes, name: str, command: str) -> bytes:
    """As text, by the test that `judge` has for a file."""
    words = [command, "submission", f"--decode=file{suffix_of(tidy(name))}"]
    answer = subprocess.run(words, input=data, capture_output=True, check=True).stdout
    content, _, text = answer.partition(b"\n")
    if content != b"TEXT":
        raise Unreadable(Problem[content.decode()])
    return text


def code_in(data: bytes, name: str) -> bytes:
    """That of a notebook or a web page. Any other text stays as it is."""
    if suffix_of(name) not in CONVERTERS:
        return data
    signal.signal(signal.SIGVTALRM, give_up)  # a parser can take quadratic time
    signal.setitimer(signal.ITIMER_VIRTUAL, CONVERSION_SECONDS)
    try:
        text = CONVERTERS[suffix_of(name)](data)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    if len(text) > LARGEST_CODE:
        raise Unreadable(Problem.TOO_LARGE)
    return text.replace("\0", "").encode(errors="replace") + b"\n"


def size_to_read(name: str, size: int) -> int:
    """Nothing, for a file that is too large."""
    return size if size <= LARGEST_FILE.get(suffix_of(name), LARGEST_CODE) else 0


class Download:
    def __init__(self, path: str, texts: Path, command: str) -> None:
        self.command = command
        self.path = path
        self.texts = texts
        self.is_zip = not os.path.isdir(path)
        self.items: list[Item] = []
        self.left_out: dict[str, str] = {}  # why, by path
        self.allowance = Allowance(100_000, 2048 * MIB)
        try:
            if self.is_zip:
                self.add_zip(zipfile.ZipFile(path), "", ())
            else:
                self.add_folder(Path(path), "")
        except (zipfile.BadZipFile, NotImplementedError, ValueError):
            raise Stop(f"{path}: this is neither a folder nor a whole zip") from None
        self.items.sort(key=lambda item: item.path.split("/"))

    def save(self, path: str, text: bytes) -> Item:
        item = Item(tidy(path), digest(text))
        (self.texts / item.digest).write_bytes(text)
        return item

    def read(self, item: Item) -> bytes:
        return (self.texts / item.digest).read_bytes()

    def spend(self, files: int, size: int) -> None:
        if self.allowance.spend(files, size):
            raise Stop(
                f"{self.path}: a download may hold 100,000 files and 2 GiB, with all its zips "
                "unpacked, and this has more"
            )

    def add_litter(self, path: str) -> None:
        self.left_out[tidy(path)] = say("it is hidden, or made by a tool", "是隐藏的或由工具生成的")

    def add_file(
        self, name: str, size: int, read: Callable[[], bytes], zips: tuple[Allowance, ...] = ()
    ) -> None:
        """`zips` has the allowance of the student's zip, once for each zip around the file."""
        count = len(self.items)
        data = str(size).encode()  # all that is known of a file that is not read
        try:
            if size_to_read(name, size) < size:
                decode(b"", name, self.command)  # its name may show that it is no code anyway
                raise Unreadable(Problem.TOO_LARGE)
            data = read()
            if suffix_of(name) == ".zip":
                self.add_students_zip(name, data, zips)
            else:
                text = decode(data, name, self.command)
                self.items.append(self.save(name, code_in(text, name)))
        except Exception as error:  # whatever one file does to a parser, the others must be read
            is_disk_full = getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
            if is_disk_full or isinstance(error, Stop):
                raise
            problem = error.args[0] if isinstance(error, Unreadable) else Problem.DAMAGED
            self.items[count:] = [Item(tidy(name), digest(data), problem)]

    def add_students_zip(self, name: str, data: bytes, zips: tuple[Allowance, ...]) -> None:
        if len(zips) == DEEPEST_ZIP:
            raise Unreadable(Problem.TOO_DEEP)
        allowance = zips[0] if zips else Allowance(2000, 100 * MIB)
        self.items.append(Item(tidy(name), is_folder=True))
        self.add_zip(zipfile.ZipFile(io.BytesIO(data)), name + "/", (*zips, allowance))

    def add_zip(self, archive: zipfile.ZipFile, prefix: str, zips: tuple[Allowance, ...]) -> None:
        files, folders = [], set()
        for member in archive.infolist():
            path = name_in_zip(member).replace("\\", "/")
            parts = [part for part in path.split("/") if part not in ("", ".", "..")]
            end = next((i for i, part in enumerate(parts) if LITTER.fullmatch(part)), None)
            if end is not None:
                self.add_litter(prefix + "/".join(parts[: end + 1]))
            if end is None and parts and not path.endswith("/"):
                files.append((prefix + "/".join(parts), member))
            elif parts[:end]:  # it may be all that a student has
                folders.add(prefix + "/".join(parts[:end]))
        if zips:
            size = sum(member.file_size for _, member in files)
            # This comes first, so that one student's bomb stops nobody else.
            if problem := zips[0].spend(len(files), size):
                raise Unreadable(problem)
        else:
            size = sum(size_to_read(name, member.file_size) for name, member in files)
        self.spend(len(files), size)
        self.items += [Item(tidy(name), is_folder=True) for name in folders]
        for name, member in files:
            self.add_file(name, member.file_size, partial(read_member, archive, member), zips)

    def add_folder(self, folder: Path, prefix: str) -> None:
        results = results_in(folder)
        paths = sorted(folder.iterdir())
        if prefix and not results and all(LITTER.fullmatch(path.name) for path in paths):
            self.items.append(Item(tidy(prefix[:-1]), is_folder=True))
        for path in paths:
            name = prefix + path.name
            if path.name in results:
                self.left_out[tidy(name)] = say("it is a result of grading", "是评分的结果")
            elif LITTER.fullmatch(path.name):
                self.add_litter(name)
            elif path.is_symlink() or not path.is_dir():
                size = path.lstat().st_size
                self.spend(1, size_to_read(name, size))
                self.add_file(name, size, partial(read_file, path))
            elif prefix.count("/") == DEEPEST_FOLDER:
                self.items.append(Item(tidy(name), problem=Problem.TOO_DEEP))
            elif not os.access(path, os.R_OK | os.X_OK):
                self.items.append(Item(tidy(name), problem=Problem.DAMAGED))
            else:
                self.add_folder(path, name + "/")
