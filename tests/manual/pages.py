"""The manual's pages, taken apart into blocks and links."""
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


@dataclass
class Block:
    place: str
    language: str
    text: str
    file: str | None
    """Its name, if the line before it ends in "as `NAME`:"."""


def all_pages(tree: Path) -> list[Path]:
    return sorted([*tree.glob("*.md"), tree / "examples/README.md", *tree.glob("docs/*.md")])


def blocks_of(page: Path) -> Iterator[Block]:
    text = page.read_text("utf-8")
    for fence in FENCE.finditer(text):
        before = text[: fence.start()]
        name = re.search(r"\bas `([\w.]+)`:\s*\Z", before)
        line = before.count("\n") + 1
        yield Block(f"{os.path.relpath(page, ROOT)}:{line}", fence[1], fence[2], name[1] if name else None)


def prose_of(page: Path) -> str:
    return FENCE.sub("", page.read_text("utf-8"))


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page: Path) -> Iterator[str]:
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose_of(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            yield f"{page.relative_to(ROOT)}: the link to {link} leads nowhere"
