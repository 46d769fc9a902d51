"""One drag-and-drop image of a board's whole drive, made by folder2uf2."""

import contextlib
import io
import tempfile
from pathlib import Path

import folder2uf2

from yatzy_common.atomic import write_whole
from yatzy_common.errors import UserError
from yatzy_tools.board.firmware import Files, fit, write_files
from yatzy_tools.board.image import Image
from yatzy_tools.board.targets import Target

_SECTOR = 512


def write_uf2(output: Path, files: Files, target: Target, circuitpython: Image | None) -> list[str]:
    """Returns what did not fit, in words."""
    if output.is_dir() or not output.parent.is_dir():
        raise UserError(f"cannot write {output}: give a file's name, in a folder that exists")
    if circuitpython and output.exists() and output.samefile(circuitpython.path):
        raise UserError(f"the image would overwrite {circuitpython.path}; give it another name")
    size = target.flash_size - target.drive_start
    geometry = folder2uf2.Geometry(size // _SECTOR)
    cluster = geometry.sectors_per_cluster * _SECTOR
    files, left_out = fit(files, geometry.cluster_count * cluster, cluster)
    options = [f"--family-id={target.family}", f"--flash-offset={target.drive_start}"]
    options.append(f"--fs-size={size}")
    with tempfile.TemporaryDirectory() as scratch:
        drive, padded, image = (Path(scratch, name) for name in ("drive", "cp.uf2", "image.uf2"))
        write_files(drive, files)
        if circuitpython:
            # The RP2040's boot ROM erases a sector once for each 16 block numbers, whatever their
            # addresses (erratum RP2040-E14). This pads to whole sectors, which --combine does not.
            folder2uf2.write_uf2(padded, circuitpython.flash, folder2uf2.XIP_BASE, target.family)
            options.append(f"--combine={padded}")
        said = io.StringIO()
        try:
            with contextlib.redirect_stdout(said), contextlib.redirect_stderr(said):
                folder2uf2.main([*options, f"--output={image}", str(drive)])
        except (SystemExit, ValueError) as error:
            cause = said.getvalue().rpartition("error: ")[2].strip() or str(error)
            raise UserError(f"cannot make an image for {target.board_id}: {cause}") from None
        write_whole(output, image.read_bytes())
    return left_out
