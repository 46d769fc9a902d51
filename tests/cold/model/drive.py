"""Make a folder the root of all that code.py opens and imports, as its drive is on a board."""

import builtins
import os
import sys

# What a board has built in, and what the source's annotations need. It has to be imported before
# code.py takes the standard library off the path.
STANDARD = ("__future__", "array", "binascii", "collections", "io", "math", "struct", "typing")


def mount(folder):
    if sys.implementation.name == "micropython":
        os.umount("/")
        os.mount(os.VfsPosix(folder), "/")
        return

    from importlib.machinery import FileFinder, SourceFileLoader

    for name in STANDARD:
        __import__(name)
    sys.path_importer_cache["/lib"] = FileFinder(folder + "/lib", (SourceFileLoader, [".py"]))
    host_open = open

    def open_on_drive(path, *rest, **more):
        return host_open(path if path.startswith(folder) else f"{folder}/{path}", *rest, **more)

    builtins.open = open_on_drive
