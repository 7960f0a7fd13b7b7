from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path


def fingerprint(folders: Iterable[Path]) -> str:
    """A short name for the files in these folders, the same on every machine that has the same files."""
    digest = sha256()
    for folder in folders:
        for path in sorted(folder.rglob("*")):
            if path.is_file():
                digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]
