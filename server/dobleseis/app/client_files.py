"""The built web client (`npm run build`), compressed once and kept in memory."""

import gzip
import json
from dataclasses import dataclass
from functools import cache, lru_cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1] / "static"

# Not `mimetypes`: it reads the machine's own tables, which are wrong about .js on some.
TEXT_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
}
BINARY_TYPES = {".png": "image/png", ".jpg": "image/jpeg", ".woff2": "font/woff2"}


@dataclass(frozen=True, slots=True)
class ClientFile:
    content_type: str
    body: bytes
    gzipped: bytes | None


@dataclass(frozen=True, slots=True)
class ClientBuild:
    digest: str
    """Of every file's name and content."""
    files: dict[str, ClientFile]
    page_template: str
    packs: dict[str, list[str]]
    """For each pack, those that it needs, itself last."""

    @property
    def base(self) -> str:
        """The path under which these files, and no others, are ever served."""
        return f"/static/{self.digest}"

    def files_for(self, pack: str, language: str) -> list[str]:
        """The scripts, styles and strings without which a screen of `pack` cannot be drawn."""
        kinds = ("js", "css", f"{language}.js")
        names = (f"{needed}.{kind}" for needed in self.packs[pack] for kind in kinds)
        return [name for name in names if name in self.files]


def client_build() -> ClientBuild:
    """What is in the folder now, so that a developer's new build needs no restart."""
    return _read(FOLDER, FOLDER.stat().st_mtime_ns)


@lru_cache(maxsize=1)
def _read(folder: Path, modified: int) -> ClientBuild:
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.*")}
    bodies = {name: paths[name].read_bytes() for name in sorted(paths)}
    digest = sha256()
    files = {}
    for name, body in bodies.items():
        digest.update(name.encode() + sha256(body).digest())
        suffix = paths[name].suffix
        if suffix in BINARY_TYPES:
            files[name] = ClientFile(BINARY_TYPES[suffix], body, None)
        elif suffix in TEXT_TYPES:
            content_type = f"{TEXT_TYPES[suffix]}; charset=utf-8"
            files[name] = ClientFile(content_type, body, gzip.compress(body, mtime=0))
    packs = json.loads(bodies["packs.json"])
    return ClientBuild(digest.hexdigest()[:12], files, bodies["index.html"].decode(), packs)


@cache
def client_version() -> str:
    """An id of the web client's build, which is the same on every node of one release."""
    return sha256(f"{version('dobleseis')} {client_build().digest}".encode()).hexdigest()[:16]
