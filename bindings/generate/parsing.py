"""Headers, as clang reads them."""
import re
import subprocess
from collections.abc import Iterator
from typing import Any

import clang.cindex  # type: ignore[import]

Cursor = Any
CursorKind: Any = clang.cindex.CursorKind
TypeKind: Any = clang.cindex.TypeKind


def parse(name: str, text: str, flags: list[str]) -> Cursor:
    builtin = subprocess.run(["clang", "-print-resource-dir"], capture_output=True, text=True, check=True).stdout
    unit = clang.cindex.Index.create().parse(name, [*flags, f"-isystem{builtin.strip()}/include"], [(name, text)])
    errors = [str(problem) for problem in unit.diagnostics if problem.severity >= problem.Error]
    if errors:
        raise RuntimeError("\n".join(errors))
    return unit.cursor


def comment_of(cursor: Cursor) -> str:
    return " ".join(re.sub(r"^\s*///<?", "", cursor.raw_comment or "", flags=re.MULTILINE).split())


def children(cursor: Cursor, kind: Any) -> Iterator[Cursor]:
    return (child for child in cursor.get_children() if child.kind == kind)
