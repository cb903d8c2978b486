"""Which database the settings name."""

from pathlib import Path

from sqlalchemy import URL, exc, make_url

from dobleseis.infra.setup_error import SetupError
from dobleseis.infra.sql.database import Database
from dobleseis.settings import Settings

FILE = "history.sqlite"
_FORMS = "the database URL must be sqlite:///PATH or postgresql://USER:PASSWORD@HOST[:PORT]/NAME"


def database_for(settings: Settings) -> Database:
    if settings.database_url:
        return Database(_parse(settings.database_url))
    return Database(_file(settings.data_dir.expanduser() / FILE))


def _parse(text: str) -> URL:
    """Errors quote nothing of the URL: in a misspelt one, any part may be the password."""
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        raise SetupError(_FORMS) from None
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return _file(Path(url.database).expanduser())
    if url.drivername not in ("postgresql", "postgres", "postgresql+psycopg") or "@" in str(
        url.host
    ):
        raise SetupError(_FORMS)
    return url


def _file(path: Path) -> URL:
    return URL.create("sqlite", database=str(path.absolute()))
