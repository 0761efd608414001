"""Gathers the licence of everything in the folder. A part that comes without one stops the build."""

import shutil
from collections.abc import Iterable
from email import message_from_bytes
from pathlib import Path

from tools.portable.commands import BuildError
from tools.portable.conda import Package


def gather(folder: Path, conda_packages: Iterable[Package], wheels: Path) -> None:
    lines = []
    for package in conda_packages:
        texts = [*package.folder.glob("info/licenses/**/*"), *package.folder.glob("share/licenses/**/*")]
        lines.append(_copy(folder, package.name, package.version, package.licence, texts))
    for info in wheels.glob("*.dist-info"):
        about = message_from_bytes((info / "METADATA").read_bytes())
        texts = [
            *info.glob("licenses/**/*"),
            *info.glob("LICEN[SC]E*"),
            *_data_licences(wheels, about["Name"]),
        ]
        licence = about["License-Expression"] or about["License"]
        lines.append(_copy(folder, about["Name"], about["Version"], licence, texts))
    (folder / "contents.txt").write_text("".join(sorted(lines, key=str.lower)), encoding="utf-8")


def _data_licences(wheels: Path, name: str) -> Iterable[Path]:
    """Babel keeps Unicode's licence beside the locale data."""
    return (wheels / name.lower()).rglob("LICENSE*")


def _copy(folder: Path, name: str, version: str, licence: str, texts: list[Path]) -> str:
    files = [path for path in texts if path.is_file()]
    if not files:
        raise BuildError(f"{name} {version} comes without the text of its licence ({licence}).")
    (folder / name).mkdir(parents=True)
    for path in files:
        copy = folder / name / path.name
        shutil.copyfile(path, copy.with_name(f"{path.parent.name}-{path.name}") if copy.exists() else copy)
    return f"{name} {version}: {licence}\n"
