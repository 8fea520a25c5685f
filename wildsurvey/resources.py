"""Paths of the user's data directory, and of the bundled app, models and sample data."""

import os
from pathlib import Path

lazy import platformdirs

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "bundle" if (_PACKAGE / "bundle").is_dir() else _PACKAGE.parent

APP = _ROOT / "app.py"
PAGES = _ROOT / "pages"
DEFAULT_MODEL = _ROOT / "models" / "nano"
NETWORK_CONFIGS = _ROOT / "models" / "configs"
SAMPLE = _ROOT / "sample_data"
STATIC = _PACKAGE / "web" / "static"
TEMPLATES = _PACKAGE / "reporting" / "templates"


def get_home_directory() -> Path:
    """Return the data directory, `WILDSURVEY_HOME` or the platform default, creating it."""
    default = platformdirs.user_data_path("wildsurvey", appauthor=False)
    home = Path(os.environ.get("WILDSURVEY_HOME") or default).resolve()
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    return home
