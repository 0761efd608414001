"""What Windows 10 has and Wine 8 lacks. It goes into the check's Wine, never into a built folder."""

import struct
from pathlib import Path

_PAGE = 0x1000


def complete(prefix: Path) -> None:
    """Rust's standard library, and so the workbook reader, takes its random numbers from this library."""
    library = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
    if not library.exists():
        library.write_bytes(forwarder("ProcessPrng", "advapi32.SystemFunction036"))


def forwarder(function: str, target: str) -> bytes:
    """A 64-bit DLL with no code: a page of headers, then a page that exports one function of another DLL."""
    tables, name_at = _PAGE + 40, _PAGE + 50
    exports = struct.pack("<12x7I", name_at, 1, 1, 1, tables, tables + 4, tables + 8)
    exports += struct.pack("<IIH", name_at + len(function) + 1, name_at, 0)
    exports += f"{function}\0{target}\0".encode()
    headers = struct.pack("<2s58xI", b"MZ", 64) + struct.pack("<4sHH12xHH", b"PE", 0x8664, 1, 240, 0x2022)
    headers += struct.pack("<H22xQII6H4x", 0x20B, 0x1_8000_0000, _PAGE, _PAGE, 6, 0, 0, 0, 6, 0)
    headers += struct.pack("<II4xHH36xI", 2 * _PAGE, _PAGE, 3, 0x160, 16)
    headers += struct.pack("<II120x", _PAGE, len(exports))
    headers += struct.pack("<8s4I12xI", b".edata", _PAGE, _PAGE, _PAGE, _PAGE, 0x4000_0040)
    return headers.ljust(_PAGE, b"\0") + exports.ljust(_PAGE, b"\0")
