"""Makes a Windows launcher with our icon out of distlib's, the one that pip gives every console script."""

import io
import struct
import zipfile
from collections.abc import Mapping

_ICON, _ICON_GROUP, _MANIFEST = 3, 14, 24
_ENGLISH = 1033
_SUBDIRECTORY = 0x8000_0000
_READ_ONLY_DATA = 0x4000_0040
_NO_ADMIN_RIGHTS = b"""<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
<trustInfo xmlns="urn:schemas-microsoft-com:asm.v3"><security><requestedPrivileges>
<requestedExecutionLevel level="asInvoker" uiAccess="false"/>
</requestedPrivileges></security></trustInfo></assembly>"""

Resources = Mapping[int, Mapping[int, bytes]]
"""By type, then by number."""


def launcher(stub: bytes, icon: bytes, interpreter: str) -> bytes:
    """It runs `start.main` with an interpreter given relative to the launcher, wherever that is."""
    script = io.BytesIO()
    with zipfile.ZipFile(script, "w") as archive:
        archive.writestr(zipfile.ZipInfo("__main__.py"), "import start\nstart.main()\n")
    program = _with_resources(stub, {**icon_resources(icon), _MANIFEST: {1: _NO_ADMIN_RIGHTS}})
    return program + f"#!<launcher_dir>\\{interpreter}\n".encode() + script.getvalue()


def icon_resources(icon: bytes) -> Resources:
    """An .ico file lists its pictures by offset; a program lists them by number."""
    (count,) = struct.unpack_from("<H", icon, 4)
    group, pictures = icon[:6], {}
    for number in range(1, count + 1):
        looks, size, offset = struct.unpack_from("<8sII", icon, 6 + 16 * (number - 1))
        group += struct.pack("<8sIH", looks, size, number)
        pictures[number] = icon[offset : offset + size]
    return {_ICON: pictures, _ICON_GROUP: {1: group}}


def resource_section(resources: Resources, address: int) -> bytes:
    """The tree of type, number and language, as it must look when loaded at this address."""
    section = bytearray()

    def add(content: bytes) -> int:
        section.extend(_padded(content, 8))
        return len(section) - _rounded(len(content), 8)

    def add_directory(ids: list[int]) -> tuple[int, list[int]]:
        start = add(struct.pack("<14xH", len(ids)) + b"".join(struct.pack("<I4x", id) for id in ids))
        return start, [start + 20 + 8 * place for place in range(len(ids))]

    def add_below(link: int, ids: list[int]) -> list[int]:
        start, links = add_directory(ids)
        struct.pack_into("<I", section, link, start | _SUBDIRECTORY)
        return links

    kinds = sorted(resources)
    for kind, kind_link in zip(kinds, add_directory(kinds)[1], strict=True):
        numbers = sorted(resources[kind])
        for number, number_link in zip(numbers, add_below(kind_link, numbers), strict=True):
            (link,) = add_below(number_link, [_ENGLISH])
            content = resources[kind][number]
            entry = add(struct.pack("<II8x", address + len(section) + 16, len(content)))
            struct.pack_into("<I", section, link, entry)
            add(content)
    return bytes(section)


def _with_resources(stub: bytes, resources: Resources) -> bytes:
    """Adds a last section to a 64-bit program and makes it the program's resources."""
    (header,) = struct.unpack_from("<I", stub, 0x3C)
    count, optional_size = struct.unpack_from("<H12xH", stub, header + 6)
    optional = header + 24
    memory_step, file_step, address = struct.unpack_from("<II16xI", stub, optional + 32)
    section = resource_section(resources, address)
    program, stored = bytearray(_padded(stub, file_step)), _padded(section, file_step)
    row = (b".fish", len(section), address, len(stored), len(program), _READ_ONLY_DATA)
    struct.pack_into("<8sIIII12xI", program, optional + optional_size + 40 * count, *row)
    struct.pack_into("<H", program, header + 6, count + 1)
    struct.pack_into("<I", program, optional + 56, address + _rounded(len(section), memory_step))
    struct.pack_into("<I", program, optional + 64, 0)  # No checksum: only drivers need one.
    struct.pack_into("<II", program, optional + 128, address, len(section))
    return bytes(program) + stored


def _rounded(size: int, step: int) -> int:
    return -(-size // step) * step


def _padded(content: bytes, step: int) -> bytes:
    return content.ljust(_rounded(len(content), step), b"\0")
