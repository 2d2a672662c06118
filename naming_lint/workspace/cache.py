"""Results kept between runs. Whatever goes wrong with an entry, it just counts as missing."""

import hashlib
import os
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path

FOLDER = ".naming-lint-cache"
_SHELF_BYTES = 16 << 20
"""The limit for each of 16 subfolders."""


def digest(*parts: str | bytes) -> str:
    hasher = hashlib.sha256()
    for part in parts:
        content = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        hasher.update(len(content).to_bytes(8))
        hasher.update(content)
    return hasher.hexdigest()[:32]


@cache
def _code_digest() -> str:
    """Covers every change to the tool, also between two commits with one version number."""
    package = Path(__file__).parent.parent
    return digest(*(path.read_bytes() for path in sorted(package.rglob("*.py"))))


class Cache:
    """One file for each slot, replaced whole. It starts with a digest of its key and content."""

    def __init__(self, root: Path, model: str, is_enabled: bool = True) -> None:
        self._folder = root / FOLDER
        self._is_enabled = is_enabled and not self._folder.is_symlink()
        self._version = model + _code_digest() if is_enabled else ""
        self._written: set[Path] = set()

    def get(self, slot: str, key: str) -> bytes | None:
        if self._is_enabled:
            with suppress(OSError):
                entry = self._path(slot).read_bytes()
                if entry[:32] == digest(self._version, slot, key, entry[32:]).encode():
                    return entry[32:]
        return None

    def put(self, slot: str, key: str, content: bytes) -> None:
        if not self._is_enabled:
            return
        path = self._path(slot)
        with suppress(OSError):
            if path.parent not in self._written:
                if path.parent.is_symlink():
                    return
                path.parent.mkdir(parents=True, exist_ok=True)
                _replace(self._folder / ".gitignore", b"*\n")
                self._written.add(path.parent)
            _replace(path, digest(self._version, slot, key, content).encode() + content)

    def trim(self) -> None:
        """Remove the oldest entries of the shelves that have grown past their limit."""
        for shelf in self._written:
            with suppress(OSError), os.scandir(shelf) as entries:
                room = _SHELF_BYTES
                for entry in sorted(entries, key=lambda entry: -entry.stat().st_mtime):
                    room -= entry.stat().st_size
                    if room < 0:
                        Path(entry).unlink()

    def _path(self, slot: str) -> Path:
        name = digest(slot)
        return self._folder / f"{name[0]}/{name[1:]}"


def _replace(path: Path, content: bytes) -> None:
    """No fsync: a torn entry fails its digest."""
    partial = path.with_name(f"{path.name}.{os.getpid()}-{threading.get_ident()}")
    try:
        with partial.open("xb") as file:
            file.write(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
