"""A home folder in which a page's commands run as a reader would run them."""
import os
import re
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

from pages import ROOT

LONGEST_SECONDS = 300

# The files that the pages speak of.
FURNISH = """
printf 'tick,player,forward,turn\\n0,0,1,30\\n0,1,1,-20\\n1200,0,0,0\\n' >match.csv
printf 'tick,forward\\n0,1\\n' >straight.csv
printf 'tick,forward\\n0,1\\n45,-1\\n' >other.csv
run() { fixstep run arena.toml --ticks 1260 --inputs "$@"; }
run match.csv --record match.fxr
run match.csv --record upload.fxr --seed 20260101
run straight.csv --record mine.fxr
run other.csv --record theirs.fxr
fixstep netsim arena.toml --inputs match.csv --ticks 660 --desync 1:600 --reports .
mkdir replays && cp mine.fxr theirs.fxr replays
fixstep run examples/deathmatch/scene.toml --record deathmatch.fxr
fixstep run examples/mobius/walk.toml --record mobius.fxr
"""


def matches(expected: str, output: str) -> bool:
    """In what is expected, "..." stands for any text."""
    return bool(re.fullmatch(".*".join(map(re.escape, expected.strip().split("..."))), output.strip(), re.DOTALL))


class Workshop:
    """~/fixstep stands for a checkout that has been built, and is where each page starts."""

    def __init__(self, home: Path, tree: Path):
        """`tree` is this checkout, or an older release whose examples and files are to be used with this build."""
        self.home = home
        self.checkout = self.folder = home / "fixstep"
        (self.checkout / "build").mkdir(parents=True)
        for entry in [*ROOT.iterdir(), *(ROOT / "build").iterdir()]:
            if entry != ROOT / "build":
                target = tree / "examples" if entry == ROOT / "examples" else entry
                (self.checkout / entry.relative_to(ROOT)).symlink_to(target)
        shutil.copy(tree / "tests/manual/arena.toml", self.checkout)
        shutil.copy(ROOT / "examples/deathmatch/soldier.glb", home)
        self.must_run("cmake --install build --prefix ~/.local" + FURNISH)

    def run(self, commands: str) -> tuple[int, str]:
        """Gives the status, and what was printed on either stream. A change of folder lasts."""
        last_folder = self.home / "last-folder"
        path = f"{self.home}/.local/bin:{os.environ['PATH']}"
        script = f"trap 'pwd >\"{last_folder}\"' EXIT\n{commands}"
        with tempfile.TemporaryFile("w+") as output:
            shell = subprocess.Popen(["bash", "-e", "-c", script], cwd=self.folder, start_new_session=True,
                                     env={**os.environ, "HOME": str(self.home), "PATH": path, "PWD": str(self.folder)},
                                     stdin=subprocess.DEVNULL, stdout=output, stderr=output)
            try:
                status = shell.wait(LONGEST_SECONDS)
            except subprocess.TimeoutExpired:
                os.killpg(shell.pid, signal.SIGKILL)
                return 1, "it did not end"
            self.folder = Path(last_folder.read_text().strip())
            output.seek(0)
            return status, output.read()

    def must_run(self, commands: str) -> str:
        status, output = self.run(commands)
        if status != 0:
            raise AssertionError(f"status {status}:\n{output}")
        return output

    def must_print(self, command: str, expected: str) -> None:
        _, output = self.run(command)
        if not matches(expected, output):
            raise AssertionError(f"{command} printed:\n{output}")

    def must_print_or_run(self, command: str, expected: str) -> None:
        """Other output will do, unless the command was refused."""
        status, output = self.run(command)
        if status > 1 and not matches(expected, output):
            raise AssertionError(f"{command} gave status {status}:\n{output}")
