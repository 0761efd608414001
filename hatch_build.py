"""Compiles the catalogs before a wheel is built, so that an installed app starts with no compiling."""

import runpy
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCatalogs(BuildHookInterface):
    def initialize(self, version, build_data):
        root = Path(self.root)
        compiling = runpy.run_path(str(root / "fish_classroom" / "language" / "compiling.py"))
        compiling["compile_all"](root / "locales")
