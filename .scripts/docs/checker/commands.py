"""Replays a page's commands, in order, in a folder of their own."""

import os
import re
from pathlib import Path

from .builds import Finished, run
from .matching import expect_output
from .pages import Drift, Item

# These run the checks, this one among them. CI starts them itself.
LAUNCHER_JOB = re.compile(r"\./life (test|check|docs|bench)\b")


class Shell:
    def __init__(self, program: Path, folder: Path) -> None:
        self.folder = folder
        self.environment = {"PATH": f"{program.parent}{os.pathsep}{os.environ['PATH']}"}
        (folder / "life").symlink_to(program)

    def enter(self, command: str) -> Finished:
        return run(["bash", "-c", command], self.folder, self.environment)

    def expect_success(self, command: str) -> None:
        result = self.enter(command)
        if result.status != 0:
            raise Drift(f"'{command}' ended with status {result.status}:\n{result.output[-2000:]}")

    def replay_script(self, item: Item) -> None:
        """An sh block shows no output, so each line has only to succeed."""
        for line in item.text.replace("\\\n", "").splitlines():
            if not LAUNCHER_JOB.match(line):
                self.expect_success(line)

    def replay_session(self, item: Item) -> None:
        """In a console block each command starts with "$ ", and its output follows."""
        before, *exchanges = re.split(r"^\$ ", item.text, flags=re.MULTILINE)
        if before.strip():
            raise Drift("a console block starts with '$ '")
        for exchange in exchanges:
            command, _, shown = exchange.partition("\n")
            expect_output(shown, self.enter(command).output)
