"""`yatzy web`: write the handheld as a static site, or serve it to this computer."""

import argparse
import contextlib

from yatzy_common.errors import UserError, quoted, tell
from yatzy_tools.arguments import parse_path
from yatzy_tools.web import site
from yatzy_tools.web.server import Server

_USUAL_PORT = 8663  # always the same, since a browser keeps a save for each address


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", type=parse_path, metavar="DIR", help="write the site here, and exit"
    )
    parser.add_argument(
        "--port", type=_port, metavar="N", help=f"to serve on (default: {_USUAL_PORT}; 0 for any)"
    )


def _port(text: str) -> int:
    with contextlib.suppress(ValueError):
        if 0 <= int(text) <= 65535:
            return int(text)
    raise UserError(f"--port takes a number from 0 to 65535, not {quoted(text)}")


def run(arguments: argparse.Namespace) -> None:
    if not arguments.folder:
        with _listening(site.build(), arguments.port) as server:
            print(f"Play at {server.address} (Ctrl+C stops the server)", flush=True)
            server.serve_forever()
    elif arguments.port is not None:
        raise UserError("--port is for serving; leave out the folder, or the port")
    else:
        site.check_folder(arguments.folder)
        site.write(arguments.folder, site.build())
        print(f"Wrote the site to {arguments.folder}. Any file host can serve it, from any path.")


def _listening(files: site.Site, port: int | None) -> Server:
    try:
        return Server(files, _USUAL_PORT if port is None else port)
    except OSError as error:
        if port is not None:
            raise UserError(f"cannot serve on port {port}: {error.strerror}") from None
    tell(f"port {_USUAL_PORT} is taken; a browser keeps a separate save for this other address")
    return Server(files, 0)
