"""Loads, in idle moments after the first screen, what the first clicks will need."""

import gc
import pkgutil
from functools import cache
from importlib import import_module

from fish_classroom.games.slices import Sliced
from fish_classroom.language.catalog import domains, load


def load_teaching() -> Sliced[None]:
    """Imports the games and their lessons, which Home needs to choose what it offers."""
    yield from _import_package("fish_classroom.games")
    yield from _import_package("fish_classroom.teaching")


def warm_up(language: str) -> Sliced[None]:
    """Imports the rest of the app, and reads the catalogs of the language in use."""
    yield from load_teaching()
    yield from _import_package("fish_classroom.ui")
    # The first save needs the lock.
    import_module("filelock")
    for domain in domains():
        yield
        load(language, domain)
    # What is loaded by now stays for good. Searching it for garbage would drop frames during play.
    gc.freeze()


def _import_package(package: str) -> Sliced[None]:
    """An import cannot pause, so each module of the package is a step of its own."""
    for module in _modules_in(package):
        if module.ispkg:
            yield from _import_package(module.name)
        else:
            import_module(module.name)
            yield


@cache
def _modules_in(package: str) -> list[pkgutil.ModuleInfo]:
    """Subpackages come first: a module beside them tends to import them all, in one long step."""
    modules = pkgutil.iter_modules(import_module(package).__path__, f"{package}.")
    return sorted(modules, key=lambda module: not module.ispkg)
