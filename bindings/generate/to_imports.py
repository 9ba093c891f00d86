"""How C# and JavaScript reach the C interface."""
from collections.abc import Iterator

from c_headers import CType, Interface, Signature
from layout import listed, text_of
from model import NOTICE, pascal
from to_csharp import source, variable

# The public structs of the C# binding that lie as these do. Its tests hold them to that.
MIRRORS = {"fxs_vec3": "Vec3", "fxs_quat": "Quat", "fxs_transform": "Placement", "fxs_entity_field": "Entity",
           "fxs_pose": "EntityPose", "fxs_piece": "Piece", "fxs_filter": "Filter", "fxs_shape": "QueryShape",
           "fxs_hit": "Hit", "fxs_correction": "Correction"}
CSHARP = {"void": "void", "double": "double", "size_t": "UIntPtr", "int32_t": "int", "uint32_t": "int",
          "int64_t": "long", "uint64_t": "ulong", "fxs_fixed": "long", "fxs_entity": "ulong", "fxs_field": "ulong",
          "fxs_table": "uint", "fxs_blueprint": "uint", "fxs_status": "Status", "fxs_role": "Role",
          "fxs_phase": "Phase", "fxs_kind": "Kind"}
JAVASCRIPT = {"size_t": "u32", "uint32_t": "u32", "fxs_table": "u32", "int32_t": "i32", "fxs_role": "i32",
              "fxs_kind": "i32", "int64_t": "i64", "uint64_t": "u64", "fxs_entity": "u64", "fxs_fixed": "fixed"}


def short(name: str) -> str:
    return name.removeprefix("fxs_")


def value_type(name: str) -> str:
    return CSHARP.get(name) or MIRRORS.get(name) or pascal(short(name))


def callback_name(name: str) -> str:
    return pascal(short(name)) + "Entry"


def parameter_type(c: Interface, own: CType, next_name: str, bytes_as: str) -> str:
    """`next_name` is that of the parameter which follows: a count makes this one an array."""
    if own.is_callback:
        return callback_name(own.name)
    if own.pointers == 0:
        return value_type(own.name)
    if own.name == "void" and own.pointers == 1:
        return bytes_as if own.is_const else "IntPtr"
    if own.pointers == 2:
        return "IntPtr" if next_name == "results" else "out IntPtr"
    if own.name == "char":
        return "byte[]"
    if own.name not in CSHARP and own.name not in c.structs:
        return "Handle"
    is_array = next_name in ("capacity", "count") or next_name.endswith("_count")
    if own.is_const:
        return f"{value_type(own.name)}[]" if is_array or own.name in CSHARP else f"ref {value_type(own.name)}"
    return "IntPtr" if is_array else f"out {value_type(own.name)}"


def imports(c: Interface, name: str, own: Signature) -> Iterator[str]:
    """Bytes that are only read may be given by address or as an array."""
    following = [*(each for each, _ in own.parameters[1:]), ""]
    forms = [[f"{'IntPtr' if name.endswith('_free') else parameter_type(c, kind, after, bytes_as)} {variable(each)}"
              for (each, kind), after in zip(own.parameters, following)] for bytes_as in ("IntPtr", "byte[]")]
    result = "IntPtr" if own.result.pointers else value_type(own.result.name)
    for form in forms[:1] if forms[0] == forms[1] else forms:
        yield "        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]"
        yield from listed(f"        public static extern {result} {name}(", form, ");")


def delegate(c: Interface, name: str, own: Signature) -> Iterator[str]:
    def kind_of(kind: CType) -> str:
        if kind.pointers == 1 and (kind.name in c.structs or kind.name == "fxs_fixed"):
            return f"ref {value_type(kind.name)}"
        return "IntPtr" if kind.pointers or kind.is_callback else value_type(kind.name)

    yield "        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]"
    yield from listed(f"        public delegate void {callback_name(name)}(",
                      [f"{kind_of(kind)} {variable(each)}" for each, kind in own.parameters], ");")


def native_cs(c: Interface) -> tuple[str, str]:
    body = ["    internal static partial class Native", "    {"]
    for name, struct in c.structs.items():
        if name not in MIRRORS:
            body += [f"        public struct {value_type(name)}", "        {"]
            for each in struct.members:
                named = {"fxs_fixed": "Fixed", "fxs_entity": "Entity"}.get(each.type.name)
                kind = "IntPtr" if each.type.pointers else named or value_type(each.type.name)
                body.append(f"            public {kind} {pascal(each.name)};")
            body += ["        }", ""]
    body += [line for name, each in c.callbacks.items() for line in delegate(c, name, each)]
    body += ["", *(line for name, each in c.functions.items() for line in imports(c, name, each)), "    }"]
    return source("Imports", ["System", "System.Runtime.InteropServices"], "Fixstep", body)


def native_js(c: Interface) -> tuple[str, str]:
    lines = [f"// {NOTICE}", "", "/** @type {Record<string, {size: number, members: [string, string, number][]}>} */",
             "export const structs = {"]
    for name, struct in c.structs.items():
        members = []
        for each in struct.members:
            text = "text" if each.type.name == "char" else "u32"
            kind = text if each.type.pointers else JAVASCRIPT.get(each.type.name) or short(each.type.name)
            members.append(f"['{each.name}', '{kind}', {each.offset}]")
        lines += listed(f"    {short(name)}: {{ size: {struct.size}, members: [", members, "] },")
    lines += ["};", "", "/** @type {Record<string, number>} */", "export const constants = {"]
    lines += [f"    {name.removeprefix('FXS_').lower()}: {value}," for name, value in c.constants.items()]
    return "bindings/wasm/src/generated/native.js", text_of([*lines, "};"])


def import_files(c: Interface) -> Iterator[tuple[str, str]]:
    yield native_cs(c)
    yield native_js(c)
    yield "bindings/c/functions.txt", text_of([f"# {NOTICE}", *c.functions])
