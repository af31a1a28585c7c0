"""Each student's code in a folder of its own, as plagiarism checkers take it."""

import os

from grade.download import CONVERTERS, Download
from grade.rows import Row, plain_name, unused_name


def code_files(row: Row, download: Download) -> dict[str, bytes]:
    """As they were judged, and named for their language if they came from a notebook or a page."""
    files = {}
    taken: set[str] = set()
    for file in row.mark.program:
        stem, suffix = os.path.splitext(os.path.basename(file.name))
        if suffix.lower() in CONVERTERS:
            suffix = "." + row.mark.signs[file].extension
        ending = "." + plain_name(suffix[1:]) if suffix else ""
        name = unused_name(plain_name(stem), ending, taken)
        files[f"code/{row.stem}/{name}"] = download.read(file.item)
    return files
