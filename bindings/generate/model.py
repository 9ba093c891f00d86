"""The standard types and the operations, as the library declares them."""
import ctypes
import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cpp_headers import Declarations

ROOT = Path(__file__).resolve().parents[2]
NOTICE = "Made by scripts/generate-bindings. Do not edit."
ROLES = ["component", "singleton", "player", "list", "input", "command", "queue", "event"]
# Each language has these already.
BUILT_IN = {"vec3", "quat", "transform"}


def camel(name: str) -> str:
    return re.sub(r"_(.)", lambda match: match[1].upper(), name)


def pascal(name: str) -> str:
    return camel("_" + name)


def word(choice: str) -> str:
    return choice.replace("-", "minus_")


def snake(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


@dataclass(eq=False)
class Field:
    name: str
    type: "Type"
    offset: int
    internal: bool
    comment: str = ""


@dataclass(eq=False)
class Type:
    kind: str
    name: str
    size: int
    defaults: bytes
    fields: list[Field]
    choices: list[str]
    items: "Type | None"
    count: int
    identifier: str = ""  # Of a record or a choice: its name in C++.
    comment: str = ""
    is_public: bool = False
    tables: list[tuple[str, str]] = field(default_factory=list)  # The role and the name of each.

    @property
    def item(self) -> "Type":
        assert self.items is not None
        return self.items

    @property
    def items_offset(self) -> int:
        return self.size - self.count * self.item.size

    @property
    def is_optional(self) -> bool:
        return self.kind == "list" and self.count == 1

    @property
    def is_built_in(self) -> bool:
        return self.kind == "record" and self.name in BUILT_IN

    def default_of(self, member: Field) -> bytes:
        return self.defaults[member.offset:member.offset + member.type.size]

    def number_in(self, value: bytes) -> int:
        return int.from_bytes(value, "little", signed=self.kind in ("int", "fixed", "axis", "ticks"))


@dataclass
class Parameter:
    name: str
    type: Type | None  # None for text.
    optional: bool


@dataclass
class Operation:
    name: str
    id: int
    summary: str
    world: str  # "none", "reads" or "changes".
    parameters: list[Parameter]
    result: Type | None
    many: bool
    absent: bool


@dataclass
class Model:
    types: list[Type]  # The records and choices that a binding needs, each after those that it is made of.
    operations: list[Operation]


def describe(plugin: Path) -> Any:
    """Asks the library for the description of a game that has only the standard types."""
    library = ctypes.CDLL(str(plugin))
    game, scene, rules, text = (ctypes.c_void_p() for _ in range(4))
    if (library.fxs_game_new(None, None, ctypes.byref(game)) or library.fxs_scene_new(game, ctypes.byref(scene))
            or library.fxs_rules_build(scene, ctypes.byref(rules))
            or library.fxs_rules_description(rules, ctypes.byref(text))):
        raise RuntimeError(f"{plugin} gave no description")
    library.fxs_bytes_data.restype = ctypes.c_char_p
    return json.loads(library.fxs_bytes_data(text))


def type_from(entry: Any, earlier: list[Type], cpp: Declarations) -> Type:
    defaults = bytearray(entry["size"])
    for offset, value in zip(entry["defaults"][::2], entry["defaults"][1::2]):
        defaults[offset] = value
    fields = [Field(each["name"], earlier[each["type"]], each["offset"], each["internal"]) for each in entry["fields"]]
    made = Type(entry["kind"], entry["name"], entry["size"], bytes(defaults), fields, entry["choices"],
                earlier[entry["item"]] if "item" in entry else None, entry.get("count", 0))
    found = cpp.types.get((made.name, *made.choices, *(each.name for each in fields)))
    if found and made.kind in ("record", "choice"):
        made.identifier, made.comment, made.is_public = found.identifier, found.comment, found.is_public
        for each in fields:
            each.comment = found.field_comments[each.name]
    return made


def gather(root: Type | None, needed: set[Type]) -> None:
    if root is not None and root not in needed:
        needed.add(root)
        for part in [root.items, *(each.type for each in root.fields)]:
            gather(part, needed)


def load_model(plugin: Path, cpp: Declarations) -> Model:
    description = describe(plugin)
    types: list[Type] = []
    for entry in description["types"]:
        types.append(type_from(entry, types, cpp))

    def at(place: int | None) -> Type | None:
        return None if place is None else types[place]

    operations = [
        Operation(entry["name"], entry["id"], entry["summary"], entry["world"],
                  [Parameter(each["name"], at(each["type"]), each["optional"]) for each in entry["parameters"]],
                  at(entry["result"]), entry["many"], entry["absent"])
        for entry in description["operations"]
    ]
    needed: set[Type] = set()
    for table in description["tables"]:
        own = types[table["type"]]
        if own.is_public:
            own.tables.append((ROLES[table["role"]], table["name"]))
            gather(own, needed)
    for operation in operations:
        for root in [operation.result, *(each.type for each in operation.parameters)]:
            gather(root, needed)
    named = [each for each in types if each in needed and each.kind in ("record", "choice")]
    for each in named:
        if not each.identifier:
            raise RuntimeError(f"no header declares the type {each.name or each.choices}")
    return Model(named, operations)
