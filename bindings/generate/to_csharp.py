"""The standard types and the operations in C#."""
import html
from collections.abc import Iterator

from layout import listed, text_of, wrapped
from model import NOTICE, Field, Model, Operation, Parameter, Type, camel, pascal, word

FOLDER = "bindings/csharp/Fixstep/Generated"
# These would be ambiguous beside Fixstep.Piece and System.Attribute.
RENAMED = {"Piece": "DestructiblePiece", "Attribute": "NamedAttribute", "Transform": "Placement"}
SCALARS = {"bool": "bool", "fixed": "Fixed", "axis": "Axis", "ticks": "Ticks", "entity": "Entity"}
INTEGERS = {1: "sbyte", 2: "short", 4: "int", 8: "long"}
KEYWORDS = {"fixed", "lock", "event", "base", "params", "in", "out", "object", "internal", "checked", "string", "ref"}


def name_of(own: Type) -> str:
    if own.kind in ("list", "array"):
        return name_of(own.item) + ("?" if own.is_optional else "[]")
    if own.kind in ("record", "choice"):
        return ("" if own.is_built_in else "Standard.") + RENAMED.get(own.identifier, own.identifier)
    if own.kind == "name":
        return "Prefab" if own.name == "prefab" else f"{pascal(own.name)}Id"
    if own.kind == "uint":
        return "byte" if own.size == 1 else "u" + INTEGERS[own.size]
    return SCALARS.get(own.kind) or INTEGERS[own.size]


def variable(name: str) -> str:
    return ("@" if camel(name) in KEYWORDS else "") + camel(name)


def summary(indent: str, text: str) -> list[str]:
    return wrapped(indent + "/// ", f"<summary>{html.escape(text, quote=False)}</summary>") if text else []


def is_standard(own: Type) -> bool:
    return own.kind == "record" and not own.is_built_in


def put(own: Type, at: str, value: str) -> str:
    if own.is_optional:
        return f"Wire.PutOptional({at}, {value}, (p, v) => {put(own.item, 'p', 'v')})"
    if own.kind == "list":
        shape = f"{own.items_offset}, {own.item.size}, {own.count}"
        return f"Wire.PutList({at}, {value}, {shape}, (p, v) => {put(own.item, 'p', 'v')})"
    if is_standard(own):
        return f"{value}.Put({at})"
    return f"Wire.Put({at}, {'(byte)' if own.kind == 'choice' else ''}{value})"


def get(own: Type, at: str) -> str:
    if own.is_optional:
        return f"Wire.GetOptional({at}, p => {get(own.item, 'p')})"
    if own.kind == "list":
        return f"Wire.GetList({at}, {own.items_offset}, {own.item.size}, p => {get(own.item, 'p')})"
    if is_standard(own):
        return f"{name_of(own)}.Get({at})"
    if own.kind == "name":
        return f"new {name_of(own)}(Wire.GetInt({at}))"
    return f"({name_of(own)})Wire.GetByte({at})" if own.kind == "choice" else f"Wire.Get{pascal(name_of(own))}({at})"


def literal(own: Type, value: bytes) -> str:
    parts = [(each, literal(each.type, value[each.offset:each.offset + each.type.size])) for each in own.fields]
    if own.is_built_in:
        return f"new {name_of(own)}({', '.join(text for _, text in parts)})"
    if own.kind == "record":
        return f"new {name_of(own)} {{ {', '.join(f'{pascal(each.name)} = {text}' for each, text in parts)} }}"
    number = own.number_in(value)
    if own.kind == "fixed":
        return str(number >> 32) if number % 2**32 == 0 else f"Fixed.FromRaw({number})"
    if own.kind == "name":
        return f"new {name_of(own)}({-1 if number == 2**32 - 1 else number})"
    forms = {"bool": str(number != 0).lower(), "choice": f"({name_of(own)}){number}", "int": str(number),
             "uint": str(number), "ticks": f"new Ticks {{ Count = {number} }}"}
    return forms[own.kind]


def member(record: Type, own: Field, name: str) -> list[str]:
    """C#'s own default of the struct stands for the declared defaults."""
    kind, default = name_of(own.type), record.default_of(own)
    if own.type.kind == "list":
        assert not any(default[:own.type.items_offset]), "a list starts empty"
    lines = summary("        ", own.comment)
    if own.type.kind == "list" or default == (own.type.defaults if is_standard(own.type) else bytes(own.type.size)):
        return [*lines, f"        public {kind} {name}{' { get; private set; }' if own.internal else ';'}"]
    backing = variable(own.name)
    getter = listed(f"            get => {backing} ?? ", literal(own.type, default).split(", "), ";")
    setter = f"            {'private ' if own.internal else ''}set => {backing} = value;"
    return [*lines, f"        public {kind} {name}", "        {", *getter, setter, "        }",
            f"        {kind}? {backing};"]


def struct(own: Type) -> list[str]:
    name = name_of(own).removeprefix("Standard.")
    # A member cannot have the name of its struct.
    names = [pascal(each.name) + ("Value" if pascal(each.name) == name else "") for each in own.fields]
    lines = summary("    ", " ".join([*(f'The {role} "{table}".' for role, table in own.tables), own.comment]).strip())
    lines += [f"    public partial struct {name} : IStandardRow", "    {"]
    for each, called in zip(own.fields, names):
        lines += member(own, each, called)
    lines += ["", "        object IStandardRow.Codec =>",
              f"            new Codec<{name}>({own.size}, (at, row) => row.Put(at), Get);",
              "        internal void Put(IntPtr at)", "        {"]
    lines += [f"            {put(each.type, f'at + {each.offset}', called)};"
              for each, called in zip(own.fields, names)]
    lines += ["        }", f"        internal static {name} Get(IntPtr at) => new {name}", "        {"]
    lines += [f"            {called} = {get(each.type, f'at + {each.offset}')},"
              for each, called in zip(own.fields, names)]
    return [*lines, "        };", "    }", ""]


def enum(own: Type) -> list[str]:
    assert own.size == 1
    names = [pascal(word(each)) for each in own.choices]
    return [*summary("    ", own.comment),
            *listed(f"    public enum {own.identifier} : byte {{ ", names, " }"), ""]


def tables(model: Model) -> list[str]:
    lines = ["    /// <summary>The standard tables of one game.</summary>", "    public sealed class Tables", "    {"]
    lookups = []
    for own in model.types:
        for place, (role, table) in enumerate(own.tables):
            kind = name_of(own).removeprefix("Standard.")
            name = own.identifier + (pascal(role) if place > 0 else "")
            lines += [f'        /// <summary>The {role} "{table}".</summary>',
                      f"        public readonly Table<{kind}> {name};"]
            lookups.append(f'            {name} = game.Table<{kind}>(Role.{pascal(role)}, "{own.name}");')
    return [*lines, "", "        internal Tables(Game game)", "        {", *lookups, "        }", "    }"]


def argument(own: Parameter, place: int) -> str:
    value = variable(own.name)
    if own.type is None:
        return f"call.PutText({place}, {value});"
    written = put(own.type, f"call.Argument({place}, {own.type.size})", value + (".Value" if own.optional else ""))
    return f"if ({value}.HasValue) {written};" if own.optional else f"{written};"


def method(own: Operation) -> list[str]:
    parameters = [f"{name_of(each.type) if each.type else 'string'}{'?' if each.optional else ''} {variable(each.name)}"
                  + (" = null" if each.optional else "") for each in own.parameters]
    room = [str(sum(each.type.size for each in own.parameters if each.type))]
    room += [f"Utf8.Room({variable(each.name)})" for each in own.parameters if each.type is None]
    world = "Handle" if own.world != "none" else "NativeObject.Of(null)"
    kind, run = "bool" if own.absent else "void", f"call.Run({world}, {own.id}"
    if own.result is None:
        ending = [f"{'return ' if own.absent else ''}{run});"]
    elif own.many:
        parameters.append(f"List<{name_of(own.result)}> results")
        ending = [f"{'return ' if own.absent else ''}{run}, {own.result.size}, results, p => {get(own.result, 'p')});"]
    else:
        kind = name_of(own.result) + ("?" if own.absent else "")
        room.append(str(own.result.size))
        ending = [f"if (!{run}, {own.result.size})) return null;" if own.absent else f"{run}, {own.result.size});",
                  f"return {get(own.result, 'call.Result')};"]
    body = [*(argument(each, place) for place, each in enumerate(own.parameters)), *ending]
    opening = f"        public {'static ' if own.world == 'none' else ''}{kind} {pascal(own.name)}("
    return [*summary("        ", own.summary), *listed(opening, parameters, ")"), "        {",
            f"            using (var call = new Operation({len(own.parameters)}, {' + '.join(room)}))", "            {",
            *(" " * 16 + line for line in body), "            }", "        }", ""]


def source(name: str, usings: list[str], namespace: str, body: list[str]) -> tuple[str, str]:
    # 1591 asks for a comment on each public member, and 649 for an assignment to each field.
    return f"{FOLDER}/{name}.cs", text_of([f"// {NOTICE}", "#pragma warning disable 649, 1591",
                                           *(f"using {each};" for each in usings), "", f"namespace {namespace}", "{",
                                           text_of(body) + "}"])


def csharp_files(model: Model) -> Iterator[tuple[str, str]]:
    types = [line for each in model.types if not each.is_built_in
             for line in (struct(each) if each.kind == "record" else enum(each))]
    yield source("Standard", ["System"], "Fixstep.Standard", types + tables(model))

    def methods(of_world: bool) -> str:
        return text_of([line for each in model.operations if (each.world != "none") == of_world
                        for line in method(each)])

    yield source("Operations", ["System.Collections.Generic"], "Fixstep",
                 ["    public sealed partial class World", "    {", methods(True) + "    }", "",
                  "    /// <summary>Arithmetic that gives the bits of the C++.</summary>",
                  "    public static class FixedMath", "    {", methods(False) + "    }"])
