"""What differs between the two systems. Paths are as conda-forge lays them out."""

from typing import NamedTuple

PYTHON = "3.13"
SHORT_PYTHON = PYTHON.replace(".", "")


class Target(NamedTuple):
    name: str
    conda_platform: str
    tk: str
    wheel_platform: str
    interpreters: tuple[str, ...]
    standard_library: str
    extensions: str
    tcl: str
    libraries_from: tuple[str, ...]
    libraries_to: str
    changes: str
    """Some licences ask us to say what we changed."""


WINDOWS = Target(
    name="windows",
    conda_platform="win-64",
    tk="tk=8.6",
    wheel_platform="win_amd64",
    interpreters=("python.exe", "pythonw.exe"),
    standard_library="Lib",
    extensions="DLLs",
    tcl="Library/lib",
    libraries_from=(".", "Library/bin"),
    libraries_to=".",
    changes="The binaries import from ucrtbase.dll instead of vcruntime140.dll. The launchers have our icon.",
)
LINUX = Target(
    name="linux",
    conda_platform="linux-64",
    # Without Xft, Tk's file dialogs cannot show Cyrillic names well.
    tk="tk=8.6.*=xft*",
    wheel_platform="manylinux2014_x86_64",
    interpreters=(f"bin/python{PYTHON}",),
    standard_library=f"lib/python{PYTHON}",
    extensions=f"lib/python{PYTHON}/lib-dynload",
    tcl="lib",
    libraries_from=("lib",),
    libraries_to="lib",
    changes="The binaries are stripped of unneeded symbols.",
)
TARGETS = {target.name: target for target in (WINDOWS, LINUX)}
