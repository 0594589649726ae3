"""Someone who runs the program named by $VECDOOM, and knows only what release 0.1.0 told them."""

import contextlib
import json
import os
import re
import select
import shlex
import shutil
import socket
import struct
import subprocess
import tempfile
import tty
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import Any

PROGRAM = Path(os.environ["VECDOOM"]).resolve()
SAMPLES = Path(__file__).resolve().parent / "samples"
WADS = "--iwad freedoom2.wad --file rooms.wad"
PATIENCE = 300  # seconds; only a hang takes this long
PREAMBLE = b"\xff" * 10


def receive(peer: socket.socket) -> bytes:
    """One message, with its length."""
    length = peer.recv(4, socket.MSG_WAITALL)
    return length + peer.recv(struct.unpack("<I", length)[0], socket.MSG_WAITALL)


def reports_in(stream: bytes) -> dict[int, bytes]:
    """By tag, what a board told of itself and of each list that it scanned out."""
    reports = re.findall(rb"VD\x01\x2e.{42}", stream, re.DOTALL)
    return {int.from_bytes(r[24:26], "big"): r[:18] + r[26:42] for r in reports}


class User(unittest.TestCase):
    """Works in a copy of the samples, with a home of their own and windows that nobody sees."""

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copytree(SAMPLES, self.folder, dirs_exist_ok=True)
        self.environment = os.environ | {
            "XDG_CONFIG_HOME": str(self.folder / "config"),
            "XDG_DATA_HOME": str(self.folder / "data"),
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
        }

    def vecdoom(self, line: str, status: int = 0) -> subprocess.CompletedProcess[str]:
        outcome = subprocess.run([PROGRAM, *shlex.split(line)], cwd=self.folder, text=True,
                                 env=self.environment, capture_output=True, timeout=PATIENCE)
        self.assertEqual(outcome.returncode, status, f"vecdoom {line}\n{outcome.stderr}")
        return outcome

    @contextlib.contextmanager
    def running(self, line: str) -> Iterator[subprocess.Popen[str]]:
        with subprocess.Popen([PROGRAM, *shlex.split(line)], cwd=self.folder, text=True,
                              env=self.environment, stdout=subprocess.PIPE) as process:
            try:
                yield process
            finally:
                process.terminate()

    @contextlib.contextmanager
    def serving(self, line: str) -> Iterator[str]:
        """Runs `serve` or `board`, and gives the address that it prints."""
        with self.running(line) as process:
            assert process.stdout
            yield process.stdout.readline().strip()

    def frames(self, name: str) -> list[Any]:
        return [json.loads(line) for line in (self.folder / name).read_text().splitlines()]

    def first_message(self, name: str) -> bytes:
        """Of a binary file, as it would cross a socket."""
        stream = subprocess.check_output(["zstd", "-dc", self.folder / name])
        return stream[:4 + struct.unpack_from("<I", stream)[0]]

    def decode(self, schema: str, message: bytes) -> Any:
        """A message as a program built with the release's schemas reads it."""
        (self.folder / "message.bin").write_bytes(message)
        subprocess.run(["flatc", "--json", "--strict-json", "--defaults-json", "--size-prefixed",
                        "--raw-binary", f"schema/{schema}.fbs", "--", "message.bin"],
                       cwd=self.folder, check=True)
        return json.loads((self.folder / "message.json").read_text())

    def encode(self, schema: str, fields: Any) -> bytes:
        """A message as a program built with the release's schemas writes it."""
        (self.folder / "message.json").write_text(json.dumps(fields))
        subprocess.run(["flatc", "--binary", "--size-prefixed", f"schema/{schema}.fbs",
                        "message.json"], cwd=self.folder, check=True)
        return (self.folder / "message.bin").read_bytes()

    @contextlib.contextmanager
    def board(self) -> Iterator[int]:
        with self.serving("board") as path:
            port = os.open(path, os.O_RDWR | os.O_NOCTTY)
            self.addCleanup(os.close, port)
            tty.setraw(port)
            yield port

    def overhear_link(self, lists: str) -> tuple[bytes, bytes]:
        """The bytes from the host and from the board, while `diff` shows a file's lists."""
        ours, theirs = os.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        tty.setraw(theirs)
        with self.board() as board, \
                self.running(f"diff {lists} {os.ttyname(theirs)} --send") as host:
            heard = {ours: b"", board: b""}
            while host.poll() is None:
                for end in select.select(list(heard), [], [], 0.1)[0]:
                    data = os.read(end, 4096)
                    heard[end] += data
                    os.write(board if end == ours else ours, data)
            self.assertEqual(host.returncode, 0)
        return heard[ours], heard[board]

    def overhear_display(self, answer: bytes) -> bytes:
        """Stands in for a server, and returns the Request of a display that showed `answer`."""
        with socket.create_server(("127.0.0.1", 0)) as server:
            server.settimeout(PATIENCE)
            line = f"display --connect {server.getsockname()[1]} --headless --frames 1 --png shown"
            with self.running(line) as display, server.accept()[0] as peer:
                request = receive(peer)
                peer.sendall(answer)
                self.assertEqual(display.wait(PATIENCE), 0)
        return request

    def ask_server(self, messages: bytes) -> bytes:
        with self.serving(f"serve --listen 0 --no-interpolation {WADS}") as address, \
                socket.create_connection(("127.0.0.1", int(address.split(":")[1]))) as server:
            server.sendall(messages)
            return receive(server)
