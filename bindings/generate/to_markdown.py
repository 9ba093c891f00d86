"""The reference page of the operations."""
from layout import text_of
from model import NOTICE, Model, Operation, Type, gather

WORDS = {"fixed": "number", "int": "integer", "uint": "integer", "bool": "flag"}

OPENING = """# Operations

What a game can ask of a world or do to it, in [C](c-api.md#operations), [C#](csharp.md#operations) and
[JavaScript](wasm.md#operations). `apply_impulse` is `fxs_world_apply_impulse` in C, `World.ApplyImpulse` in C# and
`world.applyImpulse` in JavaScript. Most are the [C++ functions](api.md) of the same names, whose pages say more.

An argument in brackets may be left out. An operation that is marked * is refused on a read-only world, such as
a session's.
"""


def name_of(own: Type | None) -> str:
    if own is None:
        return "text"
    if own.kind in ("list", "array"):
        return f"{name_of(own.item)} or none" if own.is_optional else f"up to {own.count} of {name_of(own.item)}"
    if own.kind == "choice":
        return " or ".join(f"`{each}`" for each in own.choices)
    if own.kind == "record":
        return own.identifier
    return own.name if own.kind == "name" else WORDS.get(own.kind, own.kind)


def row(own: Operation) -> str:
    arguments = [f"`{each.name}`" + ("" if name_of(each.type) == each.name else f": {name_of(each.type)}")
                 for each in own.parameters]
    arguments = [f"[{text}]" if each.optional else text for each, text in zip(own.parameters, arguments)]
    result = ("each " if own.many else "") + name_of(own.result) if own.result else ""
    if own.absent:
        result = f"{result}, or none" if result else "flag"
    mark = " *" if own.world == "changes" else ""
    return f"| `{own.name}`{mark} | {', '.join(arguments)} | {result} | {own.summary} |"


def reference(model: Model) -> str:
    heading = ["| Operation | Arguments | Result | |", "|---|---|---|---|"]
    lines = [f"<!-- {NOTICE} -->", OPENING, *heading, *(row(each) for each in model.operations if each.world != "none")]
    lines += ["", "## Arithmetic", "",
              "These need no world: `fxs_math_pow` in C, `FixedMath.Pow` in C# and `fixedMath.pow` in JavaScript.", "",
              *heading, *(row(each) for each in model.operations if each.world == "none")]
    used: set[Type] = set()
    for operation in model.operations:
        for root in [operation.result, *(each.type for each in operation.parameters)]:
            gather(root, used)
    lines += ["", "## Records", "", "A field that is left out has its default.", "", "| Record | Fields |", "|---|---|"]
    for own in sorted((each for each in model.types if each in used), key=lambda each: each.identifier):
        if own.kind == "record":
            fields = ", ".join(f"`{each.name}`: {name_of(each.type)}" for each in own.fields if not each.internal)
            lines.append(f"| {own.identifier} | {fields} |")
    return text_of(lines)
