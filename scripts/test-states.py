#!/usr/bin/env python3
"""Makes the benchmarks' table of cubes from DeepCubeA's test file. docs/performance.md says where
to get that file.

usage: scripts/test-states.py data_0.pkl [COUNT] > states.tsv
"""

import pickle
import sys
from collections.abc import Iterator

# The order of faces in the file, and in the table.
THEIR_FACES, OUR_FACES = "UDLRBF", "URFDLB"


class Inert:
    """Stands for every class and function that the file names, so that reading it runs none of
    them, and needs neither DeepCubeA nor NumPy. It keeps what it is given."""

    arguments: object = None
    state: object = None

    def __init__(self, *arguments: object) -> None:
        self.arguments = arguments

    def __setstate__(self, state: object) -> None:
        self.state = state


class Reader(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> type[Inert]:
        return Inert


def byte_strings(value: object) -> Iterator[bytes]:
    """Every run of bytes within a value. Older pickles hold them as Latin-1 text."""
    if isinstance(value, (bytes, bytearray)):
        yield bytes(value)
    elif isinstance(value, str):
        yield value.encode("latin-1", "replace")
    elif isinstance(value, Inert):
        yield from byte_strings([value.arguments, value.state])
    elif isinstance(value, dict):
        yield from byte_strings(list(value.values()))
    elif isinstance(value, (list, tuple)):
        for part in value:
            yield from byte_strings(part)


def stickers(state: object) -> str:
    """A state numbers its 54 stickers by their homes: face by face, each in columns from the left,
    each column from the bottom."""
    for data in byte_strings(state):
        # The low byte of each little-endian integer, whatever its width.
        homes = data[:: max(len(data) // 54, 1)]
        if sorted(homes) == list(range(54)):
            return "".join(
                THEIR_FACES[homes[9 * THEIR_FACES.index(face) + 3 * column + 2 - row] // 9]
                for face in OUR_FACES
                for row in range(3)
                for column in range(3)
            )
    raise ValueError("a state does not hold 54 stickers")


def main(path: str, count: str = "500") -> None:
    with open(path, "rb") as file:
        data = Reader(file, encoding="latin-1").load()
    rows = list(zip(data["states"], data["solutions"]))[: int(count)]
    lines = [f"{stickers(state)}\t{len(solution)}" for state, solution in rows]
    print("state\toptimal_qtm", *lines, sep="\n")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    try:
        main(*sys.argv[1:])
    except (OSError, EOFError, KeyError, TypeError, ValueError, pickle.UnpicklingError) as error:
        sys.exit(f"error: cannot use {sys.argv[1]} as DeepCubeA's test file: {error!r}")
