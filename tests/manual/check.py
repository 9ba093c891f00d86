#!/usr/bin/env python3
"""Runs the manual's commands, loads its scenes and logs, and finds its code in files that CI runs.

Usage: tests/manual/check.py [PAGE...]    after `.ci/run tests csharp wasm`
       tests/manual/check.py --release FOLDER    follows the manual of an older release's tree with this build
"""
import json
import re
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path

import jsonschema

from pages import ROOT, Block, all_pages, blocks_of, broken_links
from workshop import Workshop

# Each paragraph of a snippet must be in one of these.
SOURCES = {
    "cpp": ["tests/manual/snippets_test.cpp", "examples/online/main.cpp", "examples/ctf/main.cpp",
            "examples/arena/game.cpp", "examples/arena/game.hpp", "examples/arena/kill_cam.cpp"],
    "c": ["tests/manual/snippets.c"],
    "csharp": ["bindings/csharp/tests/ManualTests.cs"],
    "cmake": ["tests/package/fetch/CMakeLists.txt", "examples/embed/CMakeLists.txt"],
}

# Commands that build the checkout itself, and the stage of .ci/run that runs them, or a shorter form of them.
IN_ANOTHER_STAGE = {
    r"scripts/(demo|test)|cmake -B build$|cmake --build build --parallel": "tests",
    r"scripts/bench|build/fixstep bench$": "benchmarks",
    r"scripts/count-instructions": "instructions",
    r"scripts/prove": "platforms",
    r"scripts/play|scripts/pack npm|cmake --preset wasm|npm --prefix viewer ci": "wasm",
    r"\.ci/run viewer": "viewer",
    r"cpack ": "packages",
    r"cmake -B build/files ": "files",
    r"scripts/engines": "releases",
}

OUTPUTS = {"text", "json"}


def is_in_another_stage(command: str) -> bool:
    return any(re.match(pattern, command.split("#")[0].strip()) for pattern in IN_ANOTHER_STAGE)


def bare(code: str) -> str:
    return re.sub(r"//.*|/\*.*?\*/|#\s.*|\s", "", code)


def check_code(block: Block) -> None:
    sources = [bare((ROOT / name).read_text("utf-8")) for name in SOURCES[block.language]]
    for paragraph in re.split(r"\n\n|(?<=>)\n", block.text):
        if not any(bare(paragraph) in source for source in sources):
            raise AssertionError(f"this is in none of {SOURCES[block.language]}:\n{paragraph}")


def validate(scene: str) -> None:
    jsonschema.Draft7Validator(json.loads((ROOT / "docs/scene.schema.json").read_text())).validate(tomllib.loads(scene))


def check_data(block: Block, shop: Workshop) -> None:
    """A scene without a heading is the keys of one entity."""
    is_log, is_keys = block.language == "csv", not re.match(r"(#.*\n)*\[", block.text)
    text = "[[entity]]\n" + block.text if is_keys and not is_log else block.text
    (shop.home / "snippet").write_text(text, "utf-8")
    shop.must_run("fixstep check ~/fixstep/arena.toml --inputs ~/snippet" if is_log else "fixstep check ~/snippet")
    if not is_log:
        validate(text)


def commands_of(console: Block) -> list[tuple[str, str]]:
    """Each with what it prints."""
    found = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", console.text, re.MULTILINE)
    return [(command, expected) for command, expected in found if not is_in_another_stage(command)]


def check_block(block: Block, shop: Workshop) -> None:
    if block.file:
        (shop.folder / block.file).write_text(block.text, "utf-8")
    elif block.language == "sh":
        shop.must_run("\n".join(line for line in block.text.splitlines() if not is_in_another_stage(line)))
    elif block.language == "console":
        for command, expected in commands_of(block):
            shop.must_print(command, expected)
    elif block.language in ("toml", "csv"):
        check_data(block, shop)
    elif block.language in SOURCES:
        check_code(block)
    elif block.language not in OUTPUTS:
        raise AssertionError(f'nothing runs a block of "{block.language}"')


def problems_of(page: Path, shop: Workshop) -> Iterator[str]:
    yield from broken_links(page)
    shop.folder = shop.checkout
    for block in blocks_of(page):
        try:
            check_block(block, shop)
        except (AssertionError, jsonschema.ValidationError) as failure:
            yield f"{block.place}: {failure}"


def problems_of_references(shop: Workshop) -> Iterator[str]:
    shop.folder = shop.checkout
    for name, command in [("reference.md", "fixstep schema --markdown"), ("scene.schema.json", "fixstep schema")]:
        if shop.must_run(command) != (ROOT / "docs" / name).read_text("utf-8"):
            yield f"docs/{name} is stale: write it again with `{command}`"
    for scene in ROOT.glob("tests/corpus/*/*/scene.toml"):
        validate(scene.read_text("utf-8"))
    for keys in [
        "collider.raduis = 1",
        "body.mass = -1",
        "position = [1, 2]",
        "trajectory.kind = 'lineal'",
        "collider.parts = [{shape = 'mesh'}]",
    ]:
        try:
            validate(f"[[entity]]\n{keys}")
            yield f"the schema lets this through: {keys}"
        except jsonschema.ValidationError:
            pass
    api = (ROOT / "docs/api.md").read_text("utf-8")
    for header in (shop.home / ".local/include/fixstep").rglob("*.hpp"):
        if f"{header.parent.name}/{header.name}" not in api:
            yield f"docs/api.md does not list {header.parent.name}/{header.name}"
    manual = "".join(page.read_text("utf-8") for page in all_pages(ROOT))
    commands = shop.must_run("fixstep --help").split("Subcommands:")[1]
    for command in re.findall(r"^  ([a-z-]+)  ", commands, re.MULTILINE):
        for option in re.findall(r"--[a-z-]+", shop.must_run(f"fixstep {command} --help")):
            if not re.search(rf"{option}\b", manual):
                yield f"no page has the option {option} of {command}"


def problems_of_release(tree: Path, shop: Workshop) -> Iterator[str]:
    """Its commands must still run and its files load. What a command prints may have changed with the rules."""
    for page in all_pages(tree):
        shop.folder = shop.checkout
        for block in blocks_of(page):
            try:
                if block.language == "console":
                    for command, expected in commands_of(block):
                        shop.must_print_or_run(command, expected)
                elif block.file or block.language not in SOURCES:
                    check_block(block, shop)
            except (AssertionError, jsonschema.ValidationError) as failure:
                yield f"{block.place}: {failure}"


def main() -> int:
    with tempfile.TemporaryDirectory() as home:
        if sys.argv[1:2] == ["--release"]:
            tree = Path(sys.argv[2]).resolve()
            pages = all_pages(tree)
            problems = list(problems_of_release(tree, Workshop(Path(home), tree)))
        else:
            shop = Workshop(Path(home), ROOT)
            pages = [Path(name).resolve() for name in sys.argv[1:]] or all_pages(ROOT)
            problems = [problem for page in pages for problem in problems_of(page, shop)]
            problems += problems_of_references(shop)
    print("\n".join(problems) or f"All of {len(pages)} pages holds")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
