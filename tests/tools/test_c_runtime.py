import struct
from pathlib import PurePosixPath

import pytest

from tools.portable.c_runtime import use_the_systems
from tools.portable.commands import BuildError
from tools.portable.conda import Package
from tools.portable.pe import Binary


def binary(imports, exports=()):
    """A 64-bit library with one section, which lies at 0x200 in the file and at 0x1000 in memory."""
    section = bytearray()

    def add(content):
        section.extend(content)
        return 0x1000 + len(section) - len(content)

    rows = b""
    for library, functions in imports.items():
        names = [add(f"\0\0{name}\0".encode()) for name in functions]
        table = add(struct.pack(f"<{len(names)}Q8x", *names))
        rows += struct.pack("<I8xII", table, add(f"{library}\0".encode()), table)
    names = [add(f"{name}\0".encode()) for name in exports]
    export_table = add(struct.pack("<24xI4xI", len(names), add(struct.pack(f"<{len(names)}I", *names))))
    header = struct.pack("<2s58xI4s2xH12xH2x", b"MZ", 64, b"PE", 1, 240)
    header += struct.pack("<112xI4xI116x", export_table, add(rows + bytes(20)))
    header += struct.pack("<12xI4xI16x", 0x1000, 0x200)
    return header.ljust(0x200, b"\0") + section


def relinked(tmp_path, imports):
    (tmp_path / "ucrtbase.dll").write_bytes(binary({}, ["memcpy", "memset"]))
    files = tuple(map(PurePosixPath, ["vcruntime140.dll", "Library/bin/msvcp140.dll"]))
    packages = [Package("ucrt", "10", "", tmp_path, ()), Package("vc14_runtime", "14", "", tmp_path, files)]
    module = tmp_path / "program" / "PIL" / "_imaging.pyd"
    module.parent.mkdir(parents=True)
    module.write_bytes(binary(imports))
    use_the_systems(tmp_path / "program", packages)
    return {each.library: each.functions for each in Binary(module.read_bytes()).imports()}


def test_c_functions_come_from_windows_itself(tmp_path):
    imports = {"VCRUNTIME140.dll": {"memcpy", "memset"}, "USER32.dll": {"GetDC"}}
    assert relinked(tmp_path, imports) == {"ucrtbase.dll": {"memcpy", "memset"}, "USER32.dll": {"GetDC"}}


@pytest.mark.parametrize("library", ["VCRUNTIME140.dll", "MSVCP140.dll"])
def test_a_function_that_windows_lacks_stops_the_build(library, tmp_path):
    with pytest.raises(BuildError, match=rf"_imaging\.pyd needs _Throw from {library}"):
        relinked(tmp_path, {library: {"memcpy", "_Throw"}})
