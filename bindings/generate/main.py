"""Writes the generated parts of the bindings, or with --check finds those that are stale."""
import argparse
import sys
from pathlib import Path

from c_headers import read_interface
from cpp_headers import read_declarations
from model import ROOT, load_model
from to_c import c_files
from to_csharp import csharp_files
from to_imports import import_files
from to_markdown import reference
from to_typescript import typescript_files

# Functions of the C++ library that are no operations, and the C function that does the work of each.
WRITTEN_BY_HAND = {"raycast": "fxs_world_raycast", "sweep": "fxs_world_sweep", "overlap": "fxs_world_overlap",
                   "compare": "fxs_diff", "format_value": "fxs_world_dump"}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("plugin", type=Path)
    parser.add_argument("--check", action="store_true")
    arguments = parser.parse_args()

    cpp, c = read_declarations(ROOT), read_interface(ROOT)
    model = load_model(arguments.plugin, cpp)
    covered = {each.name for each in model.operations}
    covered |= {name for name, function in WRITTEN_BY_HAND.items() if function in c.functions}
    problems = [f"the C++ function {name} has no operation: declare one in bindings/c/src/operations"
                for name in sorted(cpp.functions - covered)]
    if not cpp.functions >= WRITTEN_BY_HAND.keys():
        problems.append("the C++ headers were not understood: functions that they have were not found")

    files = [*c_files(model), *csharp_files(model), *typescript_files(model), *import_files(c),
             ("docs/operations.md", reference(model))]
    for name, text in files:
        path = ROOT / name
        if path.exists() and path.read_text("utf-8") == text:
            continue
        if arguments.check:
            problems.append(f"{name} is stale: run scripts/generate-bindings")
        else:
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, "utf-8")
    print("\n".join(problems) or f"Each binding has all {len(model.operations)} operations")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
