"""A folder of trained files, with the index that says they belong together."""

import json
import zlib
from functools import cached_property
from pathlib import Path
from typing import Any

from naming_lint.errors import LintError

FORMAT = 2
INDEX = "bundle.json"
ENCODER, IDENTIFIER_MODEL, NAMER = "encoder.onnx", "identifier.onnx", "namer.onnx"
VOCABULARY, LEXICON = "vocabulary.json", "lexicon.json"
MIXER, CALIBRATION = "mixer.json", "calibration.json"
FILES = (ENCODER, IDENTIFIER_MODEL, NAMER, VOCABULARY, LEXICON, MIXER, CALIBRATION)


def default_folder() -> Path:
    """Inside the package when installed from a wheel; beside it in a checkout."""
    package = Path(__file__).parent.parent
    installed = package / "bundle"
    return installed if installed.is_dir() else package.parent / "models" / "bundle"


def seal(folder: Path) -> None:
    """Write the index for the files that the folder holds now."""
    present = [name for name in FILES if (folder / name).exists()]
    checksums = {name: _checksum((folder / name).read_bytes()) for name in present}
    index = json.dumps({"format": FORMAT, "crc32": checksums}, indent=1)
    (folder / INDEX).write_bytes(f"{index}\n".encode())


def _checksum(content: bytes) -> str:
    if content.startswith((b"[", b"{")):  # git may have changed the line ends of a JSON file.
        content = content.replace(b"\r", b"")
    return f"{zlib.crc32(content):08x}"


class Bundle:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or default_folder()
        try:
            index = json.loads(self._read(INDEX))
            if index["format"] not in range(1, FORMAT + 1):
                raise self.error(
                    f"has format {index['format']!r}; this release reads 1 to {FORMAT}"
                )
            self._checksums: dict[str, str] = dict(index["crc32"])
        except (ValueError, KeyError, TypeError) as error:
            raise self.error(f"has a damaged {INDEX}") from error

    @cached_property
    def identity(self) -> str:
        return "".join(map(str, self._checksums.values()))

    @cached_property
    def encoder_identity(self) -> str:
        """Stays the same when the bundle is recalibrated."""
        return f"{self._checksums.get(ENCODER)}{self._checksums.get(VOCABULARY)}"

    def verify(self) -> None:
        for name in FILES:
            self.read(name)

    def read(self, name: str) -> bytes:
        content = self._read(name)
        if _checksum(content) != self._checksums.get(name):
            raise self.error(f"has a {name} that is damaged or comes from another bundle")
        return content

    def read_json(self, name: str) -> Any:
        return json.loads(self.read(name))

    def error(self, fault: str) -> LintError:
        return LintError(f"the model bundle {self.folder} {fault}")

    def _read(self, name: str) -> bytes:
        try:
            return (self.folder / name).read_bytes()
        except OSError as error:
            raise self.error(f"has no readable {name}: {error.strerror}") from error
