"""Where the art and the built-in profiles are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def resource(*parts: str) -> Path:
    """The path of a shipped file, such as ``resource("config", "classic.yaml")``."""
    # An editable install holds a stale copy of the data, so a checkout comes first.
    checkout = _PACKAGE.parent
    in_checkout = (checkout / "pyproject.toml").is_file() and (checkout / "config" / "classic.yaml").is_file()
    return (checkout if in_checkout else _PACKAGE / "data").joinpath(*parts)
