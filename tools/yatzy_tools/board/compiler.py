"""Compile a module for CircuitPython. docs/code.md says why MicroPython's compiler serves."""

import functools
import importlib.util
import subprocess
import tempfile
from pathlib import Path

from yatzy_common.errors import UserError

_MICROPYTHON, _CIRCUITPYTHON = b"M", b"C"  # a file's first byte
NO_COMPILER = (
    "the compiler, mpy-cross, is not installed, so the board gets .py files, which start more "
    "slowly and leave less memory"
)


def has_compiler() -> bool:
    """It is not built for every computer."""
    return importlib.util.find_spec("mpy_cross") is not None


@functools.cache
def compiled(source: bytes, name: str) -> bytes:
    """`name` is the module's. Tracebacks will show it, and each function, but no line numbers."""
    import mpy_cross

    with tempfile.TemporaryDirectory() as folder:
        module = Path(folder, "module.py")
        module.write_bytes(source)
        compiler = mpy_cross.run("-O3", "-s", name, module.name, cwd=folder, stderr=subprocess.PIPE)
        complaint = compiler.communicate()[1].decode(errors="replace")
        if compiler.returncode:
            raise UserError(f"cannot compile {name}: {' '.join(complaint.split())}")
        return _CIRCUITPYTHON + module.with_suffix(".mpy").read_bytes()[1:]


def for_micropython(module: bytes) -> bytes:
    return _MICROPYTHON + module[1:]
