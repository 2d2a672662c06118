"""Write a file so that a kill or a full disk leaves the old content or the new, never a part."""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, content: bytes) -> None:
    """Create or replace a file. It keeps its permissions, and a symlink to it stays a symlink."""
    target = Path(os.path.realpath(path))
    # Not tempfile: its files are private, and a new file must get the user's usual permissions.
    temporary = target.with_name(f".naming-lint-{secrets.token_hex(8)}.tmp")
    try:
        with temporary.open("xb") as stream:
            with suppress(FileNotFoundError):
                shutil.copymode(target, temporary)
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        temporary.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with suppress(OSError):
            temporary.unlink()
