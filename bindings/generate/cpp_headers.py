"""What only the C++ headers know: the names and the comments of declared types, and the library's functions."""
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from parsing import Cursor, CursorKind, children, comment_of, parse


@dataclass
class Declared:
    identifier: str
    comment: str
    is_public: bool
    field_comments: dict[str, str]


@dataclass
class Declarations:
    # A record by its declared name and its fields; a choice by "" and its names.
    types: dict[tuple[str, ...], Declared] = field(default_factory=dict)
    # The free functions of the simulation's public headers whose first parameter is a World.
    functions: set[str] = field(default_factory=set)


def functions_in(scope: Cursor, path: str) -> Iterator[tuple[Cursor, str]]:
    for child in scope.get_children():
        if child.kind == CursorKind.NAMESPACE and (path or child.spelling == "fixstep"):
            yield from functions_in(child, f"{path}::{child.spelling}")
        elif child.kind == CursorKind.FUNCTION_DECL and path:
            yield child, path


def texts_in(function: Cursor) -> list[str]:
    return [each.spelling.strip('"') for each in function.walk_preorder() if each.kind == CursorKind.STRING_LITERAL]


def read_declarations(root: Path) -> Declarations:
    headers = [*sorted(root.glob("sim/include/fixstep/sim/*.hpp")), root / "bindings/c/src/operations/records.hpp"]
    folders = [f"-I{root}/{name}/include" for name in ("core", "sim", "bindings/c")]
    unit = parse("all.cpp", "".join(f'#include "{name}"\n' for name in headers), ["-std=c++20", *folders])
    found = Declarations()
    for function, path in functions_in(unit, ""):
        first = next(function.get_arguments(), None)
        subject = first.type.get_pointee().get_declaration() if first else None
        if subject is None:
            continue
        if function.spelling in ("fixstep_declaration", "fixstep_choices"):
            fields = {each.spelling: comment_of(each) for each in children(subject, CursorKind.FIELD_DECL)
                      if "Padding<" not in each.type.spelling}
            texts = texts_in(function)
            key = (texts[0], *fields) if function.spelling == "fixstep_declaration" else ("", *texts)
            found.types[key] = Declared(subject.spelling, comment_of(subject), "::detail" not in path, fields)
        elif path == "::fixstep" and subject.spelling == "World":
            found.functions.add(function.spelling)
    return found
