"""Where the catalogs and pictures lie: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "locales").is_dir() else _PACKAGE.parent

LOCALES = _ROOT / "locales"
IMAGES = _ROOT / "images"
