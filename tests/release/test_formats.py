"""What release 0.1.0 wrote is still read, and what is written now, it could have read.

The lines that a scene gives are free to improve, so nothing here depends on them.
"""

import os
import select
import subprocess
from typing import Any

from user import PATIENCE, PREAMBLE, SAMPLES, WADS, User, reports_in


class Formats(User):
    def assert_holds(self, now: Any, released: Any, place: str = "") -> None:
        """Equal, but that an object may have gained fields."""
        if isinstance(released, dict):
            for key in released:
                self.assertIn(key, now, place)
                self.assert_holds(now[key], released[key], f"{place}.{key}")
        elif isinstance(released, list):
            self.assertEqual(len(now), len(released), place)
            for index, item in enumerate(released):
                self.assert_holds(now[index], item, f"{place}[{index}]")
        else:
            self.assertEqual(now, released, place)

    def assert_sees(self, now: Any, released: Any) -> None:
        """Sprites are only counted: their sizes are those of the installed Freedoom's art."""
        for sized in ("sprites", "layers"):
            self.assertEqual(len(now[sized]), len(released.pop(sized)))
        self.assert_holds(now, released)

    def assert_is_a_picture(self, vectors: Any) -> None:
        self.assertEqual([vectors[key] for key in ("version", "width", "height")], [1, 640, 480])
        self.assertLessEqual({"structure", "sprite", "wall", "flat"},
                             {vector["kind"] for vector in vectors["vectors"]})
        for vector in vectors["vectors"]:
            self.assertTrue(all(type(vector[end]) is int for end in ("x0", "y0", "x1", "y1")))
            self.assertIn(vector["color"], range(1, 256))

    def test_schemas_have_only_grown(self) -> None:
        """But for a Request's `limits`, which the changelog withdraws."""
        for released in set((SAMPLES / "schema").iterdir()) - {SAMPLES / "schema/request.fbs"}:
            subprocess.run(["flatc", "--conform", released, "--conform-includes", released.parent,
                            SAMPLES.parents[2] / "schema" / released.name], check=True)

    def test_a_demo_is_recorded_as_the_same_scenes(self) -> None:
        for form in ("jsonl", "bin"):
            self.vecdoom(f"record {WADS} --demo stroll.lmp --tics 2 -o now.{form}")
        binary = [self.decode("scene", self.first_message(n)) for n in ("now.bin", "scenes.bin")]
        for now, released in (*zip(self.frames("now.jsonl"), self.frames("scenes.jsonl")), binary):
            # An animation's phase follows from its place in the installed Freedoom.
            for animations in ("texture_frames", "flat_frames"):
                self.assertEqual(now[animations][0].keys(), released.pop(animations)[0].keys())
            self.assert_holds(now, released)

    def test_scenes_give_the_same_visibility(self) -> None:
        for form in ("jsonl", "bin"):
            self.vecdoom(f"render scenes.{form} {WADS} --size 64x40 --visibility now.{form}")
        for frames in zip(self.frames("now.jsonl"), self.frames("visibility.jsonl"), strict=True):
            self.assert_sees(*frames)
        self.assert_sees(*(self.decode("visibility", self.first_message(name))
                           for name in ("now.bin", "visibility.bin")))

    def test_lists_are_written_as_version_1(self) -> None:
        for form in ("jsonl", "bin"):
            self.vecdoom(f"render scenes.bin {WADS} --vectors now.{form}")
        now, released = self.frames("now.jsonl")[0], self.frames("vectors.jsonl")[0]
        self.assert_is_a_picture(now)
        self.assertEqual(now.keys(), released.keys())
        self.assertEqual(now["vectors"][0].keys(), released["vectors"][0].keys())
        self.assertEqual(self.decode("vector_list", self.first_message("now.bin")), now)

    def test_lists_are_read_in_both_forms(self) -> None:
        self.vecdoom("diff vectors.jsonl vectors.bin")
        text = (self.folder / "vectors.jsonl").read_text()
        (self.folder / "changed.jsonl").write_text(text.replace('"x0": 16,', '"x0": 17,', 1))
        self.assertIn("moved", self.vecdoom("diff vectors.bin changed.jsonl", status=1).stdout)

    def test_a_server_answers_a_released_engine_and_subscriber(self) -> None:
        request = self.encode("request", {})
        for name in ("scenes.bin", "visibility-640.bin"):
            answer = self.ask_server(self.first_message(name) + request)
            self.assertEqual(answer[8:12], b"VDVL", answer)
            self.assert_is_a_picture(self.decode("vector_list", answer))
        answer = self.ask_server(self.first_message("vectors.bin") + request)
        self.assertEqual(self.decode("vector_list", answer), self.frames("vectors.jsonl")[0])

    def test_a_request_with_limits_is_refused_by_name(self) -> None:
        answer = self.ask_server((SAMPLES / "request.message").read_bytes())
        self.assertRegex(self.decode("refusal", answer)["reason"], "^limits: .* profile")

    def test_a_host_sends_the_same_packets(self) -> None:
        sent, _ = self.overhear_link("vectors.bin")
        for packet in (SAMPLES / "host.link").read_bytes().split(PREAMBLE):
            self.assertIn(PREAMBLE + packet, sent)

    def test_a_board_reports_the_same_of_those_packets(self) -> None:
        released = reports_in((SAMPLES / "board.link").read_bytes())
        packets = (SAMPLES / "host.link").read_bytes().split(PREAMBLE)
        lists = {int.from_bytes(p[1:3], "big"): p for p in packets if p[:1] in (b"\x10", b"\x11")}
        self.assertEqual(len(lists), 2)
        with self.board() as port:
            for tag, packet in lists.items():
                os.write(port, PREAMBLE + packet)
                heard = b""
                while tag not in reports_in(heard) and len(heard) < 10_000:
                    self.assertTrue(select.select([port], [], [], PATIENCE)[0])
                    heard += os.read(port, 4096)
                self.assertEqual(reports_in(heard).get(tag), released[tag])

    def test_an_edited_export_replaces_the_traced_art(self) -> None:
        def floor_hues(art: str) -> set[int]:
            outcome = self.vecdoom(f"render scenes.bin {WADS} {art} --vectors now.jsonl")
            self.assertNotIn("SLABS", outcome.stderr)
            return {(vector["color"] - 1) // 17 for vector in self.frames("now.jsonl")[0]["vectors"]
                    if vector["kind"] == "flat" and min(vector["y0"], vector["y1"]) > 240}

        green = 4  # of the palette's 15 hues
        self.assertEqual(floor_hues("--art mine"), {green})
        self.assertNotIn(green, floor_hues(""))

    def test_settings_stay_where_they_are(self) -> None:
        settings = self.folder / "config/vecdoom/chocolate-doom.cfg"
        settings.write_text(settings.read_text() + "key_fire 33\n")
        extra = settings.with_name("chocolate-doom-extra.cfg")
        extra.write_text(extra.read_text() + 'player_name "Stored"\n')
        engine = self.folder / "chocolate-doom"
        engine.write_text('#!/bin/sh\nPATH=$PATH:/usr/games\n'
                          'for word; do case $word in *.cfg) cat "$word" >>given;; esac; done\n'
                          'exec chocolate-doom "$@"\n')
        engine.chmod(0o755)
        self.vecdoom(f"play {WADS} --engine ./chocolate-doom --frames 2")
        given = (self.folder / "given").read_text()
        self.assertRegex(given, r"(?m)^key_fire +33$")
        self.assertRegex(given, r'(?m)^player_name +"Stored"$')
        self.assertRegex(settings.read_text(), r"(?m)^key_fire +33$")

    def test_saved_games_load_and_are_left_as_they_were(self) -> None:
        saves = "data/vecdoom/saves/freedoom2+rooms"
        for slot, engine, x in (0, "chocolate-doom", 365), (1, "crispy-doom", 16):
            self.vecdoom(f"play {WADS} --engine {engine} -loadgame {slot} --headless --frames 10 "
                         f"--record {slot}.jsonl")
            self.assertEqual(round(self.frames(f"{slot}.jsonl")[-1]["x"]), x)
            save = f"{saves}/doomsav{slot}.dsg"
            self.assertEqual((self.folder / save).read_bytes(), (SAMPLES / save).read_bytes())
