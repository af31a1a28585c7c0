"""CSV, as spreadsheets save it and as it is safe for them to open."""

import csv
import io
import json
import re
from dataclasses import dataclass
from pathlib import Path

from grade.settings import Stop
from grade.words import printable

# Where a spreadsheet splits at semicolons or tabs, our quotes do not hold a field together, so a
# cell may start after any of those.
FORMULA_START = re.compile(r'(?:^|(?<=[;\t\r\n]))(?=[ "\xa0\u3000]*[-=+@＝＋－＠\t\r\n])')


def as_text(cell: str) -> str:
    return FORMULA_START.sub("'", printable(cell))


@dataclass
class Sheet:
    rows: list[list[str]]
    delimiter: str = ","
    ending: str = "\r\n"
    encoding: str = "utf-8-sig"

    def to_bytes(self) -> bytes:
        text = io.StringIO(newline="")
        csv.writer(text, delimiter=self.delimiter, lineterminator=self.ending).writerows(self.rows)
        return text.getvalue().encode(self.encoding, "surrogateescape")


def safe_sheet(rows: list[list[str]], encoding: str = "utf-8-sig") -> bytes:
    return Sheet([[as_text(cell) for cell in row] for row in rows], encoding=encoding).to_bytes()


def read_sheet(path: Path) -> Sheet:
    """A byte that is not text is kept, as a surrogate."""
    data = path.read_bytes()
    if data.startswith(b"PK\3\4"):
        raise Stop(f"{path}: this is a workbook; save it as CSV UTF-8")
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding, "surrogateescape")
    except UnicodeError:
        raise Stop(f"{path}: this is not whole {encoding.upper()}; save it as CSV UTF-8") from None
    # A title may come before the headings.
    headings = next((x for x in text.splitlines() if max(map(x.count, ",;\t")) >= 2), "")
    delimiter = max(",;\t", key=headings.count)
    ending = "\r\n" if text.partition("\n")[0].endswith("\r") else "\n"
    csv.field_size_limit(len(text) + 1)
    rows = []
    try:
        for row in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True):
            rows.append(row)
    except csv.Error:
        raise Stop(f"{path}: row {len(rows) + 1} has a quotation mark out of place") from None
    return Sheet(rows, delimiter, ending, encoding)
