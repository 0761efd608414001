"""The Rust crates inside a wheel. Its bill of materials names their licences, but it has no texts."""

import json
from pathlib import Path

from tools.portable.commands import BuildError
from tools.portable.terms import Part

_TEXTS = Path(__file__).with_name("files") / "crates"
# Its text names no holder, so one copy serves every crate that offers it.
_APACHE = "Apache-2.0"


def inside(wheel: Part, info: Path) -> list[Part]:
    crates = [
        (crate["name"], crate["version"], crate["licenses"][0]["expression"])
        for path in info.glob("sboms/*.json")
        for crate in json.loads(path.read_bytes()).get("components", ())
        if crate.get("purl", "").startswith("pkg:cargo/") and crate.get("scope") != "excluded"
    ]
    if crates:
        crates.append(("std", "(Rust's standard library)", f"MIT OR {_APACHE}"))
    elif wheel.name == "python-calamine":
        raise BuildError(f"{wheel.name} {wheel.version} does not list the Rust crates inside it.")
    return [_part(wheel, *crate) for crate in crates]


def _part(wheel: Part, name: str, version: str, expression: str) -> Part:
    taken: dict[str, Path] = {}
    for choice in expression.split(" AND "):
        offered = [licence.strip("() ") for licence in choice.split(" OR ")]
        files = {it: _TEXTS / (f"{it}.txt" if it == _APACHE else f"{name}.{it}.txt") for it in offered}
        licence = next((it for it in offered if files[it].exists()), None)
        if not licence:
            raise BuildError(
                f"{wheel.name} {wheel.version} brings the crate {name} ({expression}). "
                f"Put its licence in tools/portable/files/crates/{name}.{offered[0]}.txt."
            )
        taken[licence] = files[licence]
    texts = {f"{licence}.txt": path.read_bytes() for licence, path in taken.items()}
    return Part(f"{wheel.name}/{name}", version, " AND ".join(taken), texts)
