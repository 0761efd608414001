"""Frees the Windows binaries of Microsoft's Visual C++ runtime, whose terms forbid passing it on.

They take only a few C functions from it, such as `memcpy`, and Windows' own C runtime has those too.
"""

from collections.abc import Collection, Iterable
from pathlib import Path

from tools.portable.commands import BuildError
from tools.portable.conda import Package
from tools.portable.pe import Binary

# Windows 10 has the first, and ignores a copy beside the program. Neither is shipped.
SYSTEM_PACKAGE, VISUAL_CPP_PACKAGE = "ucrt", "vc14_runtime"
_SYSTEM_LIBRARY = "ucrtbase.dll"
_C_LIBRARY = "vcruntime140.dll"


def use_the_systems(program: Path, packages: Iterable[Package]) -> None:
    by_name = {package.name: package for package in packages}
    offered = Binary((by_name[SYSTEM_PACKAGE].folder / _SYSTEM_LIBRARY).read_bytes()).exports()
    not_shipped = {file.name.lower() for file in by_name[VISUAL_CPP_PACKAGE].files}
    for path in sorted(program.rglob("*")):
        if path.suffix.lower() in (".exe", ".dll", ".pyd"):
            path.write_bytes(_relinked(path, offered, not_shipped))


def _relinked(path: Path, offered: set[str], not_shipped: Collection[str]) -> bytes:
    content = bytearray(path.read_bytes())
    for library, name_at, functions in Binary(bytes(content)).imports():
        if library.lower() == _C_LIBRARY and functions <= offered:
            content[name_at : name_at + len(library)] = _SYSTEM_LIBRARY.encode().ljust(len(library), b"\0")
        elif library.lower() in not_shipped:
            wanted = ", ".join(sorted(functions - offered or functions))
            raise BuildError(
                f"{path.name} needs {wanted} from {library}, which we may not pass on. "
                "Leave that file out, or use a version that does without."
            )
    return bytes(content)
