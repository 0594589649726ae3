"""How samples/ was filled. It must not be run with any program but release 0.1.0, commit 26b9ccd:

    VECDOOM=RELEASE/build/vecdoom python3 tests/release/make_samples.py

The two games in samples/data were saved in the window of commit 66d7178, with F2: slot 0 by Chocolate
Doom and slot 1 by Crispy Doom. Both releases name that folder alike.
"""

import re
import shutil
import struct

from user import PROGRAM, SAMPLES, WADS, User


def rooms_wad() -> bytes:
    """MAP01: two rooms with a step, a barrel and a grey floor, the same on any Freedoom."""
    def shorts(*values: int) -> bytes:
        return b"".join(struct.pack("<H", value & 0xFFFF) for value in values)

    def names(*texts: str) -> bytes:
        return b"".join(text.encode().ljust(8, b"\0") for text in texts)

    walls = [(0, 1, 0), (1, 2, 0), (5, 0, 0), (2, 3, 1), (3, 4, 1), (4, 5, 1)]
    sides = [("-", "STARTAN3", 0), ("-", "STARTAN3", 1), ("STEP1", "-", 0), ("-", "-", 1)]
    segs = [(0, 1, 1, 0, 0), (1, 2, 0, 1, 0), (2, 5, 3, 6, 0), (5, 0, 2, 2, 0),
            (2, 3, 0, 3, 0), (3, 4, 3, 4, 0), (4, 5, 2, 5, 0), (5, 2, 1, 6, 1)]
    lumps = [
        ("MAP01", b""),
        ("THINGS", shorts(32, 128, 0, 1, 7, 384, 160, 0, 2035, 7)),
        ("LINEDEFS", b"".join(shorts(a, b, 1, 0, 0, side, -1) for a, b, side in walls)
         + shorts(2, 5, 4, 0, 0, 2, 3)),
        ("SIDEDEFS", b"".join(shorts(0, 0) + names("-", lower, middle) + shorts(sector)
                              for lower, middle, sector in sides)),
        ("VERTEXES", shorts(0, 0, 0, 256, 256, 256, 512, 256, 512, 0, 256, 0)),
        ("SEGS", b"".join(shorts(a, b, turn << 14, line, back, 0)
                          for a, b, turn, line, back in segs)),
        ("SSECTORS", shorts(4, 0, 4, 4)),
        ("NODES", shorts(256, 256, 0, -256, 256, 0, 0, 256, 256, 0, 256, 512, 0x8000, 0x8001)),
        ("SECTORS", b"".join(shorts(floor, 128) + names("SLABS", ceiling) + shorts(192, 0, 0)
                             for floor, ceiling in [(0, "CEIL3_5"), (16, "F_SKY1")])),
        ("REJECT", b"\0"),
        ("BLOCKMAP", shorts(0, 0, 1, 1, 5, 0, -1)),
        ("FF_START", b""),
        ("SLABS", bytes(108 if x % 32 < 2 or y % 32 < 2 else 88
                        for y in range(64) for x in range(64))),
        ("FF_END", b""),
    ]
    data = directory = b""
    for name, lump in lumps:
        directory += struct.pack("<II", 12 + len(data), len(lump)) + names(name)
        data += lump
    return b"PWAD" + struct.pack("<II", len(lumps), 12 + len(data)) + data + directory


def main() -> None:
    user = User()
    user.setUp()
    folder, release = user.folder, PROGRAM.parent.parent

    def keep(name: str, content: bytes | None = None) -> None:
        (SAMPLES / name).parent.mkdir(parents=True, exist_ok=True)
        if content is not None:
            (folder / name).write_bytes(content)
        shutil.copy(folder / name, SAMPLES / name)

    shutil.copytree(release / "schema", SAMPLES / "schema", dirs_exist_ok=True,
                    ignore=shutil.ignore_patterns("CMakeLists.txt"))
    (SAMPLES / "traces").mkdir(exist_ok=True)
    for trace in (release / "traces").iterdir():
        (SAMPLES / "traces" / trace.name).write_text("".join(trace.open().readlines()[:2]))

    keep("rooms.wad", rooms_wad())
    keep("stroll.lmp", bytes([109, 2, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0] + [50, 0, 2, 0] * 3 + [128]))
    for form in ("jsonl", "bin"):
        user.vecdoom(f"record {WADS} --demo stroll.lmp --tics 2 -o scenes.{form}")
        user.vecdoom(f"render scenes.{form} {WADS} --max-vectors 150 --vectors vectors.{form}")
        user.vecdoom(f"render scenes.{form} {WADS} --size 64x40 --visibility visibility.{form}")
        for value in ("scenes", "vectors", "visibility"):
            keep(f"{value}.{form}")

    user.vecdoom(f"render scenes.bin {WADS} --visibility visibility-640.bin")
    keep("visibility-640.bin")
    keep("request.message", user.overhear_display(user.first_message("vectors.bin")))

    from_host, from_board = user.overhear_link("vectors.bin")
    keep("host.link", from_host)
    keep("board.link", from_board)

    user.vecdoom(f"art SLABS {WADS} -o mine --force")
    slabs = "mine/flats/SLABS.svg"
    keep(slabs, re.sub(rb"#[0-9a-f]{6}\b", b"#00ff00", (folder / slabs).read_bytes()))

    user.vecdoom(f"play {WADS} --frames 2")
    for settings in (folder / "config/vecdoom").iterdir():
        keep(f"config/vecdoom/{settings.name}")

    commands = re.findall(r"^  ([a-z]+) ", user.vecdoom("--help").stdout, re.MULTILINE)
    flags = {name: re.findall(r"(?:^  |,)(--?[a-z-]+)", user.vecdoom(f"{name} --help").stdout,
                              re.MULTILINE) for name in commands}
    keep("flags.txt", "".join(f"{name} {' '.join(flags[name])}\n" for name in flags).encode())
    user.doCleanups()


if __name__ == "__main__":
    main()
