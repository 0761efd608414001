"""Where the user's data lives."""

import os
from pathlib import Path


def data_folder() -> Path:
    chosen = os.environ.get("FISH_CLASSROOM_HOME")
    if chosen:
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("fish-classroom", appauthor=False)
