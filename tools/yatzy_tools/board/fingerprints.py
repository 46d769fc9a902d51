"""Know a file that we wrote from one that a maker has edited or added.

Each install lists the fingerprints of its own files. Release 1.0.0 wrote no list, so released.txt
holds those of all that it could write.
"""

import hashlib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from yatzy_tools.board import disk

LIST = PurePosixPath("lib/yatzy_device/fingerprints.txt")
_RELEASED = Path(__file__).with_name("released.txt")


def fingerprint(name: PurePosixPath, data: bytes) -> bytes:
    return hashlib.sha256(bytes(name) + b"\0" + data).hexdigest()[:8].encode()


def listing(files: Mapping[PurePosixPath, bytes]) -> bytes:
    return b" ".join(map(fingerprint, files, files.values())) + b"\n"


def known_on(root: Path) -> set[bytes]:
    lists = filter(Path.is_file, (_RELEASED, root / LIST))
    return {word for path in lists for word in disk.read(path).split()}
