"""The functions, structs and constants of the C interface."""
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from parsing import CursorKind, TypeKind, children, parse


@dataclass
class CType:
    name: str  # Without const and stars, as the header spells it.
    pointers: int
    is_const: bool  # What the last pointer leads to.
    is_callback: bool


@dataclass
class Member:
    name: str
    type: CType
    offset: int


@dataclass
class Struct:
    size: int
    members: list[Member]


@dataclass
class Signature:
    result: CType
    parameters: list[tuple[str, CType]]


@dataclass
class Interface:
    functions: dict[str, Signature] = field(default_factory=dict)
    callbacks: dict[str, Signature] = field(default_factory=dict)
    structs: dict[str, Struct] = field(default_factory=dict)
    constants: dict[str, int] = field(default_factory=dict)


def c_type(own: Any) -> CType:
    pointers = 0
    while own.kind == TypeKind.POINTER:
        own, pointers = own.get_pointee(), pointers + 1
    is_callback = own.get_canonical().get_pointee().kind == TypeKind.FUNCTIONPROTO
    return CType(own.spelling.removeprefix("const "), pointers, own.is_const_qualified(), is_callback)


def signature(result: Any, cursor: Any) -> Signature:
    parameters = children(cursor, CursorKind.PARM_DECL)
    return Signature(c_type(result), [(each.spelling, c_type(each.type)) for each in parameters])


def read_interface(root: Path) -> Interface:
    """Sizes and offsets are those of WebAssembly. The generated headers are left out."""
    unit = parse("all.c", "#include <fixstep/fixstep.h>\n",
                 ["--target=wasm32", "-ffreestanding", f"-I{root}/bindings/c/include",
                  "-DFIXSTEP_C_OPERATIONS_H", "-DFIXSTEP_C_STANDARD_H"])
    found = Interface()
    for cursor in unit.get_children():
        if cursor.kind == CursorKind.ENUM_DECL:
            found.constants.update({each.spelling: each.enum_value for each in cursor.get_children()})
        elif not cursor.spelling.startswith("fxs_"):
            continue
        elif cursor.kind == CursorKind.FUNCTION_DECL:
            found.functions[cursor.spelling] = signature(cursor.result_type, cursor)
        elif cursor.kind == CursorKind.STRUCT_DECL and cursor.is_definition():
            members = [Member(each.spelling, c_type(each.type), each.get_field_offsetof() // 8)
                       for each in children(cursor, CursorKind.FIELD_DECL)]
            found.structs[cursor.spelling] = Struct(cursor.type.get_size(), members)
        elif cursor.kind == CursorKind.TYPEDEF_DECL and c_type(cursor.type).is_callback:
            result = cursor.type.get_canonical().get_pointee().get_result()
            found.callbacks[cursor.spelling] = signature(result, cursor)
    return found
