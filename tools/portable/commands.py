"""Runs the programs that the build needs."""

import subprocess
from pathlib import Path


class BuildError(Exception):
    """Says what the person building should do."""


def run(*command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BuildError(f"This failed: {' '.join(map(str, command))}\n{done.stdout}{done.stderr}")
