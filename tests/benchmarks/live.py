#!/usr/bin/env python3
"""Measures a running game, in a window under Xvfb, for docs/performance.md."""

import argparse
import mmap
import os
import random
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from host import VECDOOM, row

GAME = ["-iwad", "freedoom1.wad"]
START = [*GAME, "-warp", "1", "1", "-nomonsters"]
WIDTH, HEIGHT = 640, 480


@contextmanager
def running(*command: object, keep: tuple[int, ...] = ()) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen([*map(str, command)], stdout=subprocess.DEVNULL,
                          stderr=subprocess.DEVNULL, pass_fds=keep) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def desktop() -> Iterator[mmap.mmap]:
    """Gives later programs a screen and a home of their own, and yields the screen's memory."""
    reading, writing = os.pipe()
    with tempfile.TemporaryDirectory() as home, running(
            "Xvfb", "-displayfd", writing, "-fbdir", home, "-noreset", "-screen", 0,
            f"{WIDTH}x{HEIGHT}x24", keep=(writing,)):
        os.environ.update(DISPLAY=f":{int(os.read(reading, 16))}", SDL_AUDIODRIVER="dummy",
                          XDG_CONFIG_HOME=home, XDG_DATA_HOME=home,
                          PATH=os.environ["PATH"] + ":/usr/games")
        with open(Path(home, "Xvfb_screen0"), "rb") as screen:
            yield mmap.mmap(screen.fileno(), 0, prot=mmap.PROT_READ)


def xdotool(*words: str) -> None:
    subprocess.run(["xdotool", *words], check=True, stdout=subprocess.DEVNULL)


def focus_the_game() -> None:
    xdotool("search", "--sync", "--onlyvisible", "--name", "doom", "windowfocus")


def nanoseconds_by_thread(process: int) -> Counter[str]:
    spent: Counter[str] = Counter()
    for task in Path(f"/proc/{process}/task").iterdir():
        spent[(task / "comm").read_text().strip()] += int((task / "schedstat").read_text().split()[0])
    return spent


def threads() -> None:
    seconds = 15
    names = ["game", "frames", "relay", "output", "vecdoom"]
    row("µs in 1/60 s", *names, "others")
    for case, flags in ("Demo", [*GAME, "--demo", "demo1"]), ("Menu", START):
        with desktop(), running(VECDOOM, *flags, "--size", f"{WIDTH}x{HEIGHT}") as game:
            focus_the_game()
            time.sleep(3)
            if case == "Menu":
                xdotool("key", "Escape")
            time.sleep(2)
            before = nanoseconds_by_thread(game.pid)
            time.sleep(seconds)
            spent = nanoseconds_by_thread(game.pid) - before
        cells = [*(spent.pop(name, 0) for name in names), spent.total()]
        row(case, *(cell / 1000 / (60 * seconds) for cell in cells))


def milliseconds_to_change(screen: mmap.mmap, key: str) -> float:
    """Until a band of the picture, above the weapon, differs in a tenth of its lit bytes."""
    stride = 4 * WIDTH
    band = slice(len(screen) - stride * HEIGHT * 5 // 8, len(screen) - stride * HEIGHT // 2, 61)
    before = screen[band]
    enough = sum(byte not in (0, 255) for byte in before) / 10
    xdotool("keydown", key)
    start = time.perf_counter()
    while sum(a != b for a, b in zip(before, screen[band])) < enough:
        if time.perf_counter() > start + 2:
            raise SystemExit("the picture did not change")
        time.sleep(0.0005)
    delay = time.perf_counter() - start
    xdotool("keyup", key)
    return 1000 * delay


def delay() -> None:
    size = f"{WIDTH}x{HEIGHT}"
    row("ms from a key to a turn", "Mean", "Median", "Most")
    commands: dict[str, list[object]] = {
        "vecdoom": [VECDOOM, *START, "--size", size],
        "Chocolate Doom": ["chocolate-doom", *START, "-geometry", size]}
    for name, command in commands.items():
        with desktop() as screen, running(*command):
            focus_the_game()
            time.sleep(5)
            delays = []
            for key in ["Left", "Right"] * 25:
                delays.append(milliseconds_to_change(screen, key))
                time.sleep(random.uniform(0.25, 0.3))
        row(name, statistics.mean(delays), statistics.median(delays), max(delays))


def main() -> None:
    benchmarks = {"threads": threads, "delay": delay}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=benchmarks)
    benchmarks[parser.parse_args().benchmark]()


if __name__ == "__main__":
    main()
