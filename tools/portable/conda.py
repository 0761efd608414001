"""Gets packages from conda-forge through micromamba."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tools.portable.commands import BuildError, run


class Package(NamedTuple):
    name: str
    version: str
    licence: str
    folder: Path
    """As it was published: the installed copy has the build machine's paths written into it."""
    files: tuple[PurePosixPath, ...]


def create(prefix: Path, platform: str, wanted: Sequence[str]) -> list[Package]:
    if not shutil.which("micromamba"):
        raise BuildError(
            "micromamba is not on the PATH. Install it (one file, from the Mamba project; "
            "no admin rights needed) and run this again."
        )
    options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]
    run("micromamba", "create", *options, "--platform", platform, "--prefix", prefix, *wanted)
    records = [json.loads(path.read_bytes()) for path in sorted(prefix.glob("conda-meta/*.json"))]
    return [
        Package(
            record["name"],
            record["version"],
            record["license"],
            Path(record["extracted_package_dir"]),
            tuple(map(PurePosixPath, record["files"])),
        )
        for record in records
    ]
