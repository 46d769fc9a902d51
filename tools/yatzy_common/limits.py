"""Refuse a file that is too large before any of it is read."""

from pathlib import Path

from yatzy_common.errors import UserError

KB, MB = 1 << 10, 1 << 20


def check_size(path: Path, limit: int, kind: str) -> None:
    size = path.stat().st_size
    if not path.is_file():  # a device or a pipe has no size, and may have no end
        raise UserError(f"{path} is not a file")
    if size > limit:
        most = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
        raise UserError(f"{path} is too large: the limit for {kind} is {most}")
