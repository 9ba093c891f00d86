"""The standard types and the operations for JavaScript and TypeScript."""
from collections.abc import Iterator

from layout import listed, text_of, wrapped
from model import NOTICE, ROLES, Model, Operation, Type, camel

FOLDER = "bindings/wasm/src/generated"


def name_of(own: Type, scope: str = "") -> str:
    if own.kind in ("list", "array"):
        item = name_of(own.item, scope)
        return f"{item} | undefined" if own.is_optional else f"{item}[]"
    if own.kind in ("record", "choice"):
        return scope + own.identifier
    if own.kind in ("int", "uint"):
        return "bigint" if own.size == 8 else "number"
    return {"bool": "boolean", "entity": scope + "Entity", "name": scope + "Name"}.get(own.kind, "number")


def comment(indent: str, text: str, tags: list[str] | None = None) -> list[str]:
    lines = wrapped(f"{indent} * ", text) + [f"{indent} * {tag}" for tag in tags or []]
    if len(lines) == 1 and len(lines[0]) < 116:
        return [f"{indent}/** {lines[0].removeprefix(f'{indent} * ')} */"]
    return [f"{indent}/**", *lines, f"{indent} */"] if lines else []


def declaration(own: Type) -> list[str]:
    lines = comment("", own.comment)
    if own.kind == "choice":
        return [*lines, f"export type {own.identifier} = {' | '.join(repr(each) for each in own.choices)};", ""]
    lines.append(f"export interface {own.identifier} {{")
    for each in own.fields:
        lines += comment("    ", each.comment + (" In ticks." if each.type.kind == "ticks" else ""))
        lines.append(f"    {'readonly ' if each.internal else ''}{each.name}: {name_of(each.type)};")
    return [*lines, "}", ""]


def types(model: Model) -> str:
    lines = [f"// {NOTICE}", "import type { Entity, Name, Quat, Transform, Vec3 } from '../values.js';",
             "export type { Entity, Given, Name, Quat, Transform, Vec3 } from '../values.js';", ""]
    lines += [line for each in model.types if not each.is_built_in for line in declaration(each)]
    lines += ["/** The standard tables, by role and name. */", "export interface StandardTables {"]
    for role in ROLES:
        rows = [f"        '{table}': {each.identifier};" for each in model.types for own, table in each.tables
                if own == role]
        lines += [f"    {role}: {{", *rows, "    };"] if rows else [f"    {role}: Record<never, never>;"]
    return text_of([*lines, "}"])


def method(own: Operation) -> list[str]:
    names = [camel(each.name) for each in own.parameters]
    tags = []
    for each, name in zip(own.parameters, names):
        kind = f"s.Given<{name_of(each.type, 's.')}>" if each.type else "string"
        tags.append(f"@param {{{kind}}} {f'[{name}]' if each.optional else name}")
    result = name_of(own.result, "s.") + ("[]" if own.many else "") if own.result else "void"
    if own.absent:
        result = f"{result} | undefined" if own.result else "boolean"
    world = "this" if own.world != "none" else "undefined"
    return [*comment("    ", own.summary, [*tags, f"@returns {{{result}}}"]),
            f"    {camel(own.name)}({', '.join(names)}) {{",
            *listed(f"        return operate({world}, '{own.name}', [", names, "]);"),
            "    }" if own.world != "none" else "    },", ""]


def operations(model: Model) -> str:
    def methods(of_world: bool) -> str:
        return text_of([line for each in model.operations if (each.world != "none") == of_world
                        for line in method(each)])

    return text_of([f"// {NOTICE}", "import { operate } from '../operate.js';",
                    "import { Tables } from '../tables.js';",
                    "/** @import * as s from './standard.js' */", "", "export class Operations extends Tables {",
                    methods(True) + "}", "", "/** Arithmetic that gives the bits of the C++. */",
                    "export const fixedMath = {", methods(False) + "};"])


def typescript_files(model: Model) -> Iterator[tuple[str, str]]:
    yield f"{FOLDER}/standard.d.ts", types(model)
    yield f"{FOLDER}/operations.js", operations(model)
