"""Read a CircuitPython UF2 file, and refuse one that could not run the game on the board."""

import re
import struct
from dataclasses import dataclass
from pathlib import Path

import folder2uf2

from yatzy_common.errors import UserError
from yatzy_common.limits import MB, check_size
from yatzy_tools.board.targets import TARGETS, Target
from yatzy_tools.board.versions import Version, find_version, refuse_if_old

_NUMBERING = struct.Struct("<20x2I484x")  # of a block: its own number, and how many there are
_LARGEST = 32 * MB  # the UF2 of a whole 16 MB flash
_NVM_SIZE = 4096  # the save lies just below the drive


@dataclass(frozen=True)
class Image:
    path: Path
    flash: bytes  # what it writes, from the first address on
    version: Version


def read_image(path: Path, target: Target) -> Image:
    blocks, family = _whole_blocks(path)
    firmware = b"".join(data for _, data in blocks)
    wanted = f"download CircuitPython for {target.board_id}"
    # Boards of one chip share a family, but CircuitPython labels its builds for picotool.
    if label := re.search(rb"BOARD=([\w.-]+)\0", firmware):
        if (board_id := label[1].decode()) != target.board_id:
            others = [
                f", or give --board {n}" for n, t in TARGETS.items() if t.board_id == board_id
            ]
            raise UserError(f"{path} is for the wrong board, {board_id}; {wanted}{''.join(others)}")
    elif f"{target.board_id}\0".encode() not in firmware:
        raise UserError(f"{path} is for the wrong board, or is not CircuitPython; {wanted}")
    if family not in (None, target.family):
        raise UserError(f"{path} is for the wrong board: it has another chip; {wanted}")
    version = find_version(firmware)
    if not version:
        raise UserError(f"{path} is not CircuitPython; {wanted}")
    refuse_if_old(version, f"{path} will not do, so {wanted} again")

    flash = bytearray()
    for address, data in blocks:
        start = address - folder2uf2.XIP_BASE
        if not 0 <= start <= target.drive_start - _NVM_SIZE - len(data):
            raise UserError(f"{path} holds more than firmware, such as a save or a drive; {wanted}")
        flash += b"\xff" * (start - len(flash))
        flash[start : start + len(data)] = data
    return Image(path, bytes(flash), version)


def _whole_blocks(path: Path) -> tuple[list[tuple[int, bytes]], int | None]:
    """Each block's address and data, and their family."""
    check_size(path, _LARGEST, "firmware")
    broken = f"{path} is not a whole UF2 file"
    try:
        blocks, family = folder2uf2.read_uf2(path)
    except ValueError:
        raise UserError(f"{broken}; download it again") from None
    numbering = sorted(_NUMBERING.iter_unpack(path.read_bytes()))
    if not numbering:
        raise UserError(f"{broken}: it is empty; download it again")
    total = numbering[0][1]
    if len(blocks) < total:
        raise UserError(
            f"{broken}: it is truncated, at {len(blocks)} of {total} blocks; download it again"
        )
    if numbering != [(number, total) for number in range(total)]:
        raise UserError(f"{broken}: its blocks are misnumbered; download it again")
    return blocks, family
