"""standard.h and operations.h."""
import subprocess
from collections.abc import Iterator

from layout import text_of
from model import NOTICE, ROOT, Model, Operation, Type, snake, word

FOLDER = "bindings/c/include/fixstep/c"
SCALARS = {"bool": "uint8_t", "fixed": "fxs_fixed", "axis": "int32_t", "ticks": "int64_t",
           "entity": "fxs_entity_field", "name": "uint32_t"}
UNITS = {"axis": "Q16.16.", "ticks": "In ticks.", "bool": "0 or 1."}


def name_of(own: Type) -> str:
    if own.kind == "record":
        return f"fxs_{own.name}" if own.is_built_in else f"fxs_{snake(own.identifier)}_row"
    return SCALARS.get(own.kind) or f"{'' if own.kind == 'int' else 'u'}int{8 * own.size}_t"


def comment(*sentences: str) -> list[str]:
    text = " ".join(each for each in sentences if each)
    return [f"/* {text} */"] if text else []


def member(own: Type, name: str) -> str:
    if own.kind == "list":
        return f"struct {{ uint{8 * own.items_offset}_t count; {member(own.item, f'items[{own.count}]')} }} {name};"
    return member(own.item, f"{name}[{own.count}]") if own.kind == "array" else f"{name_of(own)} {name};"


def hint(own: Type) -> str:
    if own.kind == "choice":
        return f"FXS_{snake(own.identifier).upper()}_*."
    return f"The index of a {own.name}." if own.kind == "name" else UNITS.get(own.kind, "")


def assignments(own: Type, path: str, value: bytes) -> Iterator[str]:
    for each in own.fields:
        yield from assignments(each.type, f"{path}.{each.name}", value[each.offset:each.offset + each.type.size])
    if own.kind not in ("record", "list") and any(value):
        macro = f"{'U' if name_of(own).startswith('u') else ''}INT{8 * own.size}_C"
        yield f"{path} = {macro}({own.number_in(value)});"


def record(own: Type) -> list[str]:
    name = name_of(own)
    lines = comment(*(f'The {role} "{table}".' for role, table in own.tables), own.comment)
    lines.append(f"typedef struct {name} {{")
    end = 0
    for offset, each in [*((each.offset, each) for each in own.fields), (own.size, None)]:
        if offset > end:
            lines.append(f"uint8_t padding_{end}[{offset - end}];")
        if each:
            lines += comment(each.comment, hint(each.type), "Only to be read." if each.internal else "")
            lines.append(member(each.type, each.name))
            end = offset + each.type.size
    return [*lines, f"}} {name};", f"static inline {name} {name.removesuffix('_row')}_defaults(void) {{",
            f"{name} row;", "memset(&row, 0, sizeof row);", *assignments(own, "row", own.defaults), "return row; }", ""]


def choice(own: Type) -> list[str]:
    names = [f"FXS_{snake(own.identifier).upper()}_{word(each).upper()}" for each in own.choices]
    return [*comment(own.comment), f"enum {{ {', '.join(names)} }};", ""]


def by_value(own: Type) -> str:
    return {"entity": "fxs_entity", "bool": "int32_t"}.get(own.kind) or name_of(own)


def function(operation: Operation) -> list[str]:
    parameters = {"reads": ["const fxs_world* world"], "changes": ["fxs_world* world"]}.get(operation.world, [])
    before, pointers, nullable = [], [], []
    for each in operation.parameters:
        if each.type is None or each.type.kind == "record":
            parameters.append(f"const {name_of(each.type) if each.type else 'char'}* {each.name}")
            pointers.append(each.name)
            nullable += [f"`{each.name}` may be null."] if each.optional else []
            continue
        parameters.append(f"{by_value(each.type)} {each.name}")
        pointers.append(f"&{each.name}_byte" if each.type.kind == "bool" else f"&{each.name}")
        before += [f"const uint8_t {each.name}_byte = {each.name} != 0;"] if each.type.kind == "bool" else []
    room = "NULL, 0, NULL"
    if operation.result and operation.many:
        parameters.append(f"{by_value(operation.result)}* results, size_t capacity, size_t* count")
        room = "results, capacity, count"
    elif operation.result:
        parameters.append(f"{by_value(operation.result)}* result")
        room = "result, result != NULL, NULL"
    before += [f"const void* arguments[] = {{{', '.join(pointers)}}};"] if pointers else []
    name = f"fxs_{'math' if operation.world == 'none' else 'world'}_{operation.name}"
    entry = {"none": "ask(NULL", "reads": "ask(world", "changes": "call(world"}[operation.world]
    return [*comment(operation.summary, *nullable), f"static inline fxs_status {name}({', '.join(parameters)}) {{",
            *before,
            f"return fxs_world_{entry}, {operation.id}, {'arguments' if pointers else 'NULL'}, {room}); }}", ""]


def header(name: str, purpose: str, includes: list[str], body: list[str]) -> tuple[str, str]:
    guard, path = f"FIXSTEP_C_{name.upper()}_H", f"{FOLDER}/{name}.h"
    text = text_of([f"/* {NOTICE}", " *", f" * {purpose} Include <fixstep/fixstep.h>. */", f"#ifndef {guard}",
                    f"#define {guard}", "", *(f"#include <{each}>" for each in includes), "", *body, "#endif"])
    return path, subprocess.run(["clang-format", f"--assume-filename={ROOT / path}"], input=text, text=True,
                                capture_output=True, check=True).stdout


def c_files(model: Model) -> Iterator[tuple[str, str]]:
    types = [each for each in model.types if each.size > 0 and not each.is_built_in]
    yield header("standard", "The standard types. They grow from release to release, so start each from its defaults, "
                 "and set its members by name.", ["fixstep/c/game.h", "string.h"],
                 [line for each in types for line in (record(each) if each.kind == "record" else choice(each))])
    yield header("operations", 'The operations. Where a comment says "false" or "none", the status is FXS_ABSENT. '
                 "A single result may be null, and arrays are filled as for entities.",
                 ["fixstep/c/standard.h", "fixstep/c/world.h"],
                 [line for each in model.operations for line in function(each)])
