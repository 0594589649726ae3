"""The command lines in the manual and the help of release 0.1.0.

Those that would run for long have --frames or --tics, and the traces are cut to two frames.
"""

import json
import re
import shutil

from user import SAMPLES, User


class Commands(User):
    def check(self, line: str, *written: str, status: int = 0) -> None:
        self.vecdoom(line, status)
        for name in written:
            self.assertGreater((self.folder / name).stat().st_size, 0, line)

    def test_every_flag_is_still_there(self) -> None:
        for command, *flags in map(str.split, (SAMPLES / "flags.txt").read_text().splitlines()):
            offered = re.findall(r"--?[a-z-]+", self.vecdoom(f"{command} --help").stdout)
            self.assertEqual(set(flags) - set(offered), set(), command)
        self.assertRegex(self.vecdoom("--version").stdout, r"^vecdoom \d+\.\d+\.\d+\n$")

    def test_play(self) -> None:
        shutil.copy(self.folder / "rooms.wad", self.folder / "mod.wad")
        (self.folder / "mod.deh").write_text("Patch File for DeHackEd v3.0\n")
        self.check("play --frames 1 --iwad freedoom2.wad --warp MAP07 -- -skill 4")
        self.check("play --frames 1 --iwad freedoom2.wad --file mod.wad --deh mod.deh")
        self.check("play --frames 1 --engine crispy-doom --iwad freedoom2.wad")
        self.check("play --frames 1 --device rtl --record mine.trace", "mine.trace")
        self.check("play --frames 1 --demo demo1 --headless --listen 0 --no-interpolation")
        self.check("play --iwad freedoom2.wad --demo demo2 --headless --device rtl --frames 2"
                   " --png frames", "frames/000001.png")

    def test_record_and_bench(self) -> None:
        self.check("record --demo demo1 --tics 2 -o start.jsonl", "start.jsonl")
        self.check("record --iwad freedoom1.wad --demo demo1 --tics 2 -o demo1.trace")
        self.check("render demo1.trace --iwad freedoom1.wad --vectors demo1.vectors", "demo1.vectors")
        self.check("bench traces/walk.jsonl --repeat 10")
        figures = json.loads(self.vecdoom("bench demo1.trace --json").stdout)
        self.assertEqual(figures["frames"], 2)
        for figure in ("frame_us", "vectors", "bytes"):
            self.assertGreater(figures[figure]["mean"], 0)

    def test_replay(self) -> None:
        self.check("replay traces/walk.jsonl --frames 1")
        self.check("replay traces/turn.jsonl --headless --png frames --report turn.html",
                   "frames/000001.png", "turn.html")
        self.check("replay traces/map01.jsonl --iwad freedoom2.wad --headless --frames 1"
                   " --vcd first.vcd", "first.vcd")
        with self.serving("board --link board --png seen"):
            self.check("replay traces/walk.jsonl --headless --device ./board", "seen/000000.png")

    def test_render_and_diff(self) -> None:
        self.check("render traces/walk.jsonl --vectors full.jsonl --visibility seen.jsonl"
                   " --png lines --raster pixels", "seen.jsonl", "lines/000001.png",
                   "pixels/000001.png")
        self.check("render traces/walk.jsonl --size 1920x1200 --svg large", "large/000001.svg")
        self.check("render traces/walk.jsonl --max-vectors 1000 --vectors thin.jsonl")
        self.assertIn(len(self.frames("thin.jsonl")[0]["vectors"]), range(500, 1001))
        self.check("diff full.jsonl rtl --frame 0")
        self.check("diff vectors.jsonl thin.jsonl --frame 0 --png changes", "changes/000000.png",
                   status=1)

    def test_serve_and_display(self) -> None:
        with self.serving("serve --listen ./socket --iwad freedoom1.wad --verbose") as address:
            self.assertEqual(address, "./socket")
        self.check("display --connect ./socket --headless", status=2)

    def test_art(self) -> None:
        self.check("art 'TROOA*' STARTAN3 -o drawn", "drawn/sprites/TROOA1.svg",
                   "drawn/textures/STARTAN3.svg", "drawn/sheets/000000.png")
        self.check("art 'TROOA*' --art drawn -o proof", "proof/sheets/000000.png")
        self.check("play --frames 1 --art drawn")

    def test_bad_input_ends_with_status_2(self) -> None:
        self.check("render missing.jsonl --png frames", status=2)
        self.check("render traces/walk.jsonl --vectors traces/walk.jsonl", status=2)
        self.check("render scenes.bin --iwad freedoom2.wad --png frames", status=2)
