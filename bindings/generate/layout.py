"""Lines of generated code, within the width of the rest."""
import textwrap

WIDTH = 120


def wrapped(prefix: str, text: str) -> list[str]:
    return [prefix + line for line in textwrap.wrap(text, WIDTH - len(prefix), break_on_hyphens=False)]


def listed(opening: str, items: list[str], closing: str) -> list[str]:
    """Breaks between the items, and indents what follows by one step more."""
    indent = " " * (len(opening) - len(opening.lstrip()) + 4)
    lines = [opening]
    for place, item in enumerate(items):
        piece = item + (", " if place + 1 < len(items) else closing)
        if len(lines[-1] + piece.rstrip()) > WIDTH:
            lines.append(indent)
        lines[-1] += piece
    return [line.rstrip() for line in lines] if items else [opening + closing]


def text_of(lines: list[str]) -> str:
    return "\n".join(lines).rstrip("\n") + "\n"
