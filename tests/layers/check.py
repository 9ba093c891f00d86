"""Checks that the includes of sim run one way, down the layers of docs/architecture.md.

Usage: check.py [ROOT]. It prints each include that breaks a rule, and then fails.
"""
import re
import sys
from pathlib import Path
from typing import Iterator, Optional

# From the bottom up: each folder of sim/src, with the exported headers that belong to it. A folder may include its own
# files and those of earlier rows.
LAYERS = [
    {"ecs": "builder child column difference entities entity_set freedom inputs jobs limits names "
            "parallel_for profiler rules "
            "scene schema skeleton skeleton_data snapshot views internal/baked_scene internal/conversion "
            "internal/first_release internal/glossary internal/last_tick internal/later_names internal/paths "
            "internal/saved_state internal/state_view internal/stored_rows"},
    {"geometry": "collider front_axis shape"},
    {"world": "bulk_move inspect module queries world internal/upgrade"},
    {"motion": "attachments forces gravity motion water"},
    {"physics": "body joint internal/contact_points", "characters": "camera character ladder route",
     "movers": "trajectory", "projectiles": "projectile"},
    {"coupling": "", "animation": "animation"},
    {"gameplay": "attributes blast bot connection control health hitbox_poses inventory lag match nav_link "
                 "navigation ragdoll rounds sections senses vehicle weapon internal/nav_outline"},
    {"standard.cpp": ""},
]
ROW_OF = {folder: row for row, layer in enumerate(LAYERS) for folder in layer}
FOLDER_OF = {header: folder for layer in LAYERS for folder, headers in layer.items() for header in headers.split()}

# The insides of the rules and of a world. The layers above use the module API, as a game does.
INSIDES = {"ecs/rules_data.hpp", "world/caches.hpp"}
# The manual shows Damage as a part of ProjectileTuning. Only gameplay reads it.
EXCEPTIONS = {("sim/include/fixstep/sim/projectile.hpp", "fixstep/sim/health.hpp")}


def folder_of(name: str) -> Optional[str]:
    """`name` is as an include has it. None for a file that is in no layer."""
    exported = re.fullmatch(r"fixstep/sim/(.*)\.hpp", name)
    folder = FOLDER_OF.get(exported[1]) if exported else name.split("/")[0]
    return folder if folder in ROW_OF else None


def faults_of(path: str, text: str) -> Iterator[str]:
    own = folder_of(path.split("/", 2)[2])
    if own is None:
        yield f"{path}: it is in no layer; add it to {Path(__file__).name}"
        return
    for number, line in enumerate(text.splitlines(), 1):
        found = re.match(r'#include (?:"(.*)"|<(fixstep/sim/.*)>)', line)
        name = (found[1] or found[2]) if found else ""
        other = folder_of(name)
        if other is None or other == own or (path, name) in EXCEPTIONS:
            continue
        if ROW_OF[other] >= ROW_OF[own]:
            yield f"{path}:{number}: {own} includes {name}, of {other}, which is not below it"
        elif name in INSIDES and ROW_OF[own] > ROW_OF["world"]:
            yield f"{path}:{number}: {own} includes {name}, which a game cannot"


def faults_in(root: Path) -> Iterator[str]:
    for source in sorted((root / "sim").glob("*/**/*.*")):
        yield from faults_of(source.relative_to(root).as_posix(), source.read_text())
    for build in sorted([*root.glob("*/CMakeLists.txt"), *root.glob("*/*/CMakeLists.txt")]):
        if "/sim/src" in build.read_text() and build != root / "tests/sim/CMakeLists.txt":
            yield f"{build.relative_to(root)}: only sim and its tests may reach into sim/src"


if __name__ == "__main__":
    sys.exit("\n".join(faults_in(Path(sys.argv[1] if sys.argv[1:] else Path(__file__).parents[2]))) or None)
