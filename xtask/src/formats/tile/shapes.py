"""Valid Tile IR modules that grow along one dimension, for `cargo xtask bench --shapes`.

`shapes.py --list` prints each shape with a size, and `shapes.py SHAPE N` prints a module.
"""

import struct
import sys


def varints(*items):
    """Numbers as varints, and bytes as they are."""
    out = bytearray()
    for item in items:
        if isinstance(item, int):
            while item > 127:
                out.append(item & 127 | 128)
                item >>= 7
            out.append(item)
        else:
            out += item
    return bytes(out)


def pad(data, alignment):
    return data + b"\xcb" * (-len(data) % alignment)


def table(entries, width):
    starts, offset = [], 0
    for entry in entries:
        starts.append(offset.to_bytes(width, "little"))
        offset += len(entry)
    return pad(varints(len(entries)), width) + b"".join(starts) + b"".join(entries)


def tile(element, *shape):
    return varints(13, element, len(shape), struct.pack(f"<{len(shape)}q", *shape))


# Each module starts with these types. A kernel's parameters are a number (value 0) and a truth value (value 1).
I32, I1, NUMBER, TRUTH, TOKEN, KERNEL, POINTEE, POINTER, NEXT_TYPE = range(9)
TYPES = [b"\3", b"\0", tile(I32), tile(I1), b"\x11", varints(16, 2, NUMBER, TRUTH, 0), varints(12, I32), tile(POINTEE)]
RETURN, YIELD, BREAK = varints(92, 0, 0), varints(109, 0, 0), varints(10, 0, 0)


def function(body, name=0, debug=0, signature=KERNEL):
    return varints(name, signature, 2, debug, len(body) + len(RETURN), body, RETURN)


def module(functions, strings=(), types=(), constants=(), sections=()):
    """A module of version 13.3 whose string 0 is `k`."""
    out = b"\x7fTileIR\0\x0d\x03\0\0"
    for kind, payload in [
        (2, varints(len(functions), *functions)),
        *sections,
        (4, table([varints(len(data), data) for data in constants], 8)),
        (5, table(TYPES + list(types), 4)),
        (1, table([b"k", *strings], 4)),
    ]:
        out = pad(out + bytes([kind | 128]) + varints(len(payload), 8), 8) + payload
    return out + b"\0"


def repeat(n, op):
    return b"".join(op(i) for i in range(n))


def names(n):
    return [b"n%d" % i for i in range(n)]


def debug(locations, nodes):
    """One list. Nodes 1 to 4 are a file, a unit, the subprogram of `k` and a location in it."""
    nodes = [varints(2, 0, 0), varints(1, 1), varints(5, 1, 1, 0, 0, 2, 1), varints(4, 3, 0, 1, 1), *nodes]
    head = pad(pad(varints(1), 4) + bytes(4) + varints(len(locations)), 8)
    return 3, head + struct.pack(f"<{len(locations)}Q", *locations) + table(nodes, 4)


def add(i):
    return varints(3, NUMBER, 0, 0, i + 1 if i else 0)


def nested(depth, inner, count):
    for _ in range(depth):
        inner, count = varints(65, 0, 0, 1, 1, 0, count + 1, inner, BREAK), 1
    return inner


def chain(n, node):
    """Each of `n` operations has a location at the end of a chain of its own length."""
    return module([function(repeat(n, add), debug=1)], sections=[debug([4, *range(5, 5 + n), 4], map(node, range(n)))])


def tensor_types(n):
    """`n` views, each of a type of its own, of one allocation."""
    views = repeat(n, lambda i: varints(67, 1, NEXT_TYPE + i, 2, 0, 0))
    types = [varints(14, I32, 1, struct.pack("<q", i + 1), 1, struct.pack("<q", 1)) for i in range(n)]
    return module([function(varints(113, POINTER, 0, 1, 4, views))], types=types)


SHAPES = {
    "one-block": lambda n: module([function(repeat(n, add))]),
    "functions": lambda n: module([function(add(0), name=i + 1) for i in range(n)], names(n)),
    "branches": lambda n: module([function(varints(50, 0, 1, 2, 1, 0, 1, YIELD, 0) * n)]),
    "deep-exits": lambda n: module([function(nested(200, varints(50, 0, 1, 2, 1, 0, 1, RETURN, 0) * n, n))]),
    "carried-values": lambda n: module(
        [function(varints(65, 0, n, bytes(n), 1, 1, n, bytes([NUMBER]) * n, 1, 17, 0, n, bytes(n)))]
    ),
    "parameters": lambda n: module(
        [function(b"", signature=NEXT_TYPE)], types=[varints(16, n, bytes([NUMBER]) * n, 0)]
    ),
    "types": tensor_types,
    "constants": lambda n: module(
        [function(repeat(n, lambda i: varints(16, NEXT_TYPE + 1, i)))],
        types=[b"\7", tile(NEXT_TYPE)],
        constants=[struct.pack("<f", i / 7) for i in range(n)],
    ),
    "shared-splat": lambda n: module(
        [function(varints(16, NEXT_TYPE, 0) * n)],
        types=[tile(I32, 1 << n.bit_length())],
        constants=[bytes(4 << n.bit_length())],
    ),
    "globals": lambda n: module(
        [function(repeat(n, lambda i: varints(44, POINTER, i + 1)))],
        names(n),
        [tile(I32, 1)],
        [bytes(4)],
        [(6, varints(n, repeat(n, lambda i: varints(i + 1, NEXT_TYPE, 0, 0, 0, 0))))],
    ),
    "locations": lambda n: chain(n, lambda i: varints(4, 3, 0, i + 2, 1)),
    "call-sites": lambda n: chain(n, lambda i: varints(6, 4, i + 4)),
}

if __name__ == "__main__":
    if sys.argv[1] == "--list":
        print("\n".join(f"{name} 30000" for name in SHAPES))
    else:
        sys.stdout.buffer.write(SHAPES[sys.argv[1]](int(sys.argv[2])))
