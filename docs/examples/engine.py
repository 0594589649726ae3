"""A tiny engine for `vecdoom serve`, by either way in. See engines.md."""

import argparse
import socket
import struct
import sys
import time
from typing import Any

import flatbuffers
from vecdoom.fb import (
    Camera, Column, Plane, Refusal, Request, Room, Scene, VectorList, Visibility, Wall,
)

WIDTH, HEIGHT = 640, 480


def make(kind: Any, **fields: object) -> Any:
    """One of the tables that flatc generates, which carry no types."""
    table = kind()
    vars(table).update(fields)
    return table


def scene(tic: int) -> Any:
    """Turns on the spot, near the start of Freedoom's first map."""
    return make(Scene.SceneT, map="E1M1", tic=tic, x=-160, y=304, angle=2 * tic)


def visibility(tic: int) -> Any:
    """Walks east toward a long wall at x = 0, between a floor at 0 and a ceiling at 128."""
    distance, eye = 300 - 2 * (tic % 100), 41
    scale = 160 * HEIGHT / 200 / distance  # rows per map unit
    top = round(HEIGHT / 2 - (128 - eye) * scale)
    bottom = round(HEIGHT / 2 + eye * scale)

    def rows(first: int, last: int) -> list[Any]:
        first, last = max(first, 0), min(last, HEIGHT - 1)
        return [make(Column.ColumnT, x=x, top=first, bottom=last)
                for x in range(WIDTH) if first <= last]

    wall = make(Wall.WallT, x1=0, x2=WIDTH - 1, scale1=scale, scale2=scale, startY=512, endY=-512,
                front=make(Room.RoomT, floor=0, ceiling=128),
                middle=rows(top, bottom), middleTexture="STARTAN3")
    floor = make(Plane.PlaneT, height=0, flat="FLOOR4_8", columns=rows(bottom + 1, HEIGHT))
    ceiling = make(Plane.PlaneT, height=128, flat="CEIL3_5", columns=rows(0, top - 1))
    return make(Visibility.VisibilityT, tic=tic, camera=make(Camera.CameraT, x=-distance, z=eye),
                walls=[wall], planes=[floor, ceiling])


def send(server: socket.socket, identifier: bytes, table: Any) -> None:
    builder = flatbuffers.Builder()
    builder.FinishSizePrefixed(table.Pack(builder), identifier)
    server.sendall(builder.Output())


def receive_list(server: socket.socket) -> Any:
    def read(size: int) -> bytes:
        data = server.recv(size, socket.MSG_WAITALL)
        if len(data) < size:
            sys.exit("the server has gone")
        return data

    message = read(struct.unpack("<I", read(4))[0])
    if message[4:8] == b"VDNO":
        sys.exit("refused: " + Refusal.Refusal.GetRootAs(message).Reason().decode())
    return VectorList.VectorList.GetRootAs(message)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("way", choices=["scene", "visibility"])
    parser.add_argument("--port", type=int, default=6660)
    parser.add_argument("--tics", type=int, default=350)
    options = parser.parse_args()
    identifier, frame = (b"VDSC", scene) if options.way == "scene" else (b"VDVI", visibility)

    with socket.create_connection(("127.0.0.1", options.port)) as server:
        server.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for tic in range(options.tics):
            due = time.monotonic() + 1 / 35
            send(server, identifier, frame(tic))
            send(server, b"VDRQ", Request.RequestT())  # an engine need not watch; this one does
            shown = receive_list(server)
            print(f"tic {shown.Tic()}: {shown.VectorsLength()} vectors")
            time.sleep(max(due - time.monotonic(), 0))


if __name__ == "__main__":
    main()
