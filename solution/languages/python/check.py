"""Prints Python's warnings about the solution, and the interpreter's path.

The python3 on the PATH may be a version manager's wrapper, too slow to start many times.
"""

import sys
import warnings

if sys.hexversion < 0x03090000:
    sys.exit("snakemaze: old Python")
with open("solution.py", "rb") as file, warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always", SyntaxWarning)
    try:
        compile(file.read(), "solution.py", "exec")
    except (SyntaxError, ValueError):
        caught.clear()  # the driver reports it
for each in caught:
    sys.stderr.write(f"solution.py:{each.lineno}: warning: {each.message}\n")
print(sys.executable)
