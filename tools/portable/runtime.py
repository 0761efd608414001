"""Copies Python and Tk out of their conda packages, as plain files with no links."""

import shutil
from collections.abc import Sequence
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath

from tools.portable.c_runtime import SYSTEM_PACKAGE, VISUAL_CPP_PACKAGE
from tools.portable.conda import Package
from tools.portable.libraries import needed_libraries
from tools.portable.targets import Target

_DEVELOPERS_ONLY = ("site-packages", "test", "idlelib", "ensurepip", "venv", "turtledemo", "pydoc_data")
# Python's own tests; then the network, terminal and database modules, which bring large libraries.
_UNUSED_EXTENSIONS = ["*test*", "xx*", "_ssl.*", "_hashlib.*", "readline.*", "_curses*", "_sqlite3.*"]
# Python works without these. One needs libuuid, which comes with the wrong licence text; one, Visual C++.
_UNUSED_EXTENSIONS += ["_uuid.*", "_wmi.*"]
_UNUSED_TCL = ("tcl8.6/tzdata/*", "tcl8.6/msgs/*", "tk8.6/demos/*", "tk8.6/images/*")


class Runtime:
    def __init__(self, target: Target, packages: Sequence[Package]) -> None:
        self._target = target
        self._owners = {
            file: package
            for package in packages
            if package.name not in (SYSTEM_PACKAGE, VISUAL_CPP_PACKAGE)
            for file in package.files
        }
        self.used: set[Package] = set()

    def copy_binaries(self, program: Path) -> list[Path]:
        target = self._target
        extensions = [
            file
            for file in self._under(target.extensions)
            if file.suffix in (".so", ".pyd") and not _matches(file.name, _UNUSED_EXTENSIONS)
        ]
        programs = [*map(PurePosixPath, target.interpreters), *extensions]
        copies = [self._copy(file, program / file) for file in programs]
        libraries = {
            file.name: file
            for file in self._owners
            if str(file.parent) in target.libraries_from and {".so", ".dll"} & set(file.suffixes)
        }
        sources = {name: self._source(file) for name, file in libraries.items()}
        # Windows wheels may be built against Python's stable interface, which this library forwards.
        for name in sorted(needed_libraries(copies, sources) | {"python3.dll"} & libraries.keys()):
            copies.append(self._copy(libraries[name], program / target.libraries_to / name))
        return copies

    def copy_tcl(self, folder: Path) -> None:
        for file in self._under(self._target.tcl):
            inner = file.relative_to(self._target.tcl)
            if inner.parts[0] in ("tcl8", "tcl8.6", "tk8.6") and not _matches(str(inner), _UNUSED_TCL):
                self._copy(file, folder / inner)

    def copy_standard_library(self, folder: Path) -> None:
        for file in self._under(self._target.standard_library):
            inner = file.relative_to(self._target.standard_library)
            if file.suffix == ".py" and inner.parts[0] not in _DEVELOPERS_ONLY:
                self._copy(file, folder / inner)

    def _under(self, folder: str) -> list[PurePosixPath]:
        return [file for file in self._owners if file.is_relative_to(folder)]

    def _source(self, file: PurePosixPath) -> Path:
        return self._owners[file].folder / file

    def _copy(self, file: PurePosixPath, copy: Path) -> Path:
        self.used.add(self._owners[file])
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(self._source(file), copy)
        return copy


def _matches(name: str, patterns: Sequence[str]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)
