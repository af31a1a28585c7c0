"""A Jupyter notebook as one file of code. The judge leaves out the experiments that fail."""

import ast
import json
import re

from grade.settings import ENTRY, LARGEST_CODE


def without_magics(cell: str) -> str:
    cell = re.sub(r"(?m)^(%+\w|![^=]).*", "", cell)
    return re.sub(r"(?m)^([ \t]+)(%time(it)? |!\w).*", r"\1pass", cell)


def is_python(cell: str) -> bool:
    try:
        ast.parse(cell)
    except SyntaxError:
        return False
    return True


def notebook_code(data: bytes) -> str:
    """The code cells, one after another. Magics and scribbles become empty lines."""
    notebook = json.loads(data)
    cells = [
        "\n".join("".join(cell["source"]).splitlines())
        for cell in notebook["cells"]
        if cell["cell_type"] == "code"
    ]
    language = notebook.get("metadata", {}).get("kernelspec", {}).get("language", "python")
    if not language.lower().startswith("python") or sum(map(len, cells)) > LARGEST_CODE:
        return "\n".join(cells)
    cells = [without_magics(cell) for cell in cells]
    entries = [cell for cell in cells if re.search(rf"def\s+{ENTRY}\b", cell)]
    # A bracket that is left open in one cell would swallow the cells below it.
    return "\n".join(
        cell if cell in entries[-1:] or is_python(cell) else "\n" * cell.count("\n")
        for cell in cells
    )
