"""What the README and pyproject.toml promise to someone who installs the app."""

import pkgutil
import re
import tomllib

import pytest

from fish_classroom import cli
from tests.staging import ROOT

README = (ROOT / "README.md").read_text(encoding="utf-8")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


@pytest.mark.parametrize("page", [ROOT / "README.md", *ROOT.glob("docs/**/*.md")], ids=lambda page: page.name)
def test_no_command_is_chained_in_a_way_that_windows_powershell_lacks(page):
    assert not re.findall(r".*(?:&&| \|\| ).*", page.read_text(encoding="utf-8"))


def test_on_windows_the_readme_starts_a_script_with_no_console():
    ((name, entry),) = PROJECT["gui-scripts"].items()
    assert pkgutil.resolve_name(entry) is cli.gui_main
    assert f".venv\\Scripts\\{name}\n" in README
    assert pkgutil.resolve_name(PROJECT["scripts"]["fish-classroom"]) is cli.main


def test_the_readme_and_the_package_name_the_same_pythons():
    versions = re.findall(r"Python :: (3\.\d+)", "\n".join(PROJECT["classifiers"]))
    assert versions == ["3.11", "3.12", "3.13", "3.14"]
    assert PROJECT["requires-python"] == f">={versions[0]}"
    assert f"Python {versions[0]}–{versions[-1]}" in README
