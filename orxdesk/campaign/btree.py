"""Reads SQLite's pages from bytes, trusting none of them. See https://www.sqlite.org/fileformat2.html."""

import struct
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from typing import Any, NamedTuple

from orxdesk.campaign.file import SQLITE_MAGIC

_INDEX_INTERIOR, _TABLE_INTERIOR, _INDEX_LEAF, _TABLE_LEAF = _TYPES = (2, 5, 10, 13)
_PAGE_SIZES = (4096, 512, 1024, 2048, 8192, 16384, 32768, 65536)
_INTEGER_WIDTHS = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_DEEPEST = 20
_MALFORMED = (IndexError, ValueError, struct.error)


class Record(NamedTuple):
    """A row of a table, or an entry of an index, whose `rowid` is then 0."""

    rowid: int
    values: list[Any]
    torn: bool = False
    """Some of its overflow is lost, and reads as zeros."""


class _Cell(NamedTuple):
    child: int
    rowid: int
    size: int
    local: bytes
    overflow: int


class _Page(NamedTuple):
    type: int
    cells: list[_Cell]
    rightmost: int
    whole: bool


@dataclass
class Tree:
    """What could be reached from the root of a table or an index."""

    cells: list[_Cell] = field(default_factory=list)
    whole: bool = True
    pages: set[int] = field(default_factory=set)
    has_its_end: bool = False
    """The leaf with the highest keys was read."""
    cut_off: list[tuple[float, float]] = field(default_factory=list)
    """The ranges of rowids, low end excluded, whose leaves may be sound though nothing leads to them."""


class Pages:
    """A database file. Walk every tree first: `records` and `unreached_leaves` go by which pages are left over."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        stated = int.from_bytes(data[16:18]) if data.startswith(SQLITE_MAGIC) else 0
        stated = 65536 if stated == 1 else stated
        self.has_header = stated in _PAGE_SIZES
        self._size = stated if self.has_header else _likeliest_page_size(data)
        self._count = -(-len(data) // self._size)
        self._reached: set[int] = set()
        self.free, self.knows_free_pages = self._free_list()

    def header_field(self, offset: int) -> int:
        return int.from_bytes(self._data[offset : offset + 4]) if self.has_header else 0

    def walk(self, root: int, *, index: bool = False) -> Tree:
        """Collect the cells of the table or index at a root page, noting which parts are lost."""
        tree, lost, leaf_depths = Tree(), [], set()
        waiting: list[tuple[int, float, float, int]] = [(root, -inf, inf, 0)]
        kinds = (_INDEX_INTERIOR, _INDEX_LEAF) if index else (_TABLE_INTERIOR, _TABLE_LEAF)
        while waiting:
            number, low, high, depth = waiting.pop()
            page = None if number in self._reached or depth > _DEEPEST else self._parse(number)
            if page is None or page.type not in kinds:
                lost.append((low, high, depth))
                continue
            self._reached.add(number)
            tree.pages.add(number)
            tree.whole &= page.whole
            if page.type == kinds[1]:
                fitting = [cell for cell in page.cells if index or low < cell.rowid <= high]
                tree.cells += fitting
                tree.whole &= len(fitting) == len(page.cells)
                tree.has_its_end |= high == inf and page.whole and len(fitting) == len(page.cells)
                leaf_depths.add(depth)
                continue
            if not page.whole:
                tree.cut_off.append((low, high))
            tree.cells += page.cells if index else []
            for cell in page.cells:
                waiting.append((cell.child, low, cell.rowid, depth + 1))
                low = cell.rowid
            waiting.append((page.rightmost, low, high, depth + 1))
        # Every leaf of a tree is at one depth, so a page lost at that depth had nothing below it.
        tree.cut_off += [(low, high) for low, high, depth in lost if depth not in leaf_depths]
        tree.whole &= not lost
        tree.cells.sort(key=lambda cell: cell.rowid)
        return tree

    def forget(self, tree: Tree) -> None:
        """Count a tree's pages as unreached again."""
        self._reached -= tree.pages

    def is_unreached_table(self, number: int) -> bool:
        if number in self._reached or number in self.free:
            return False
        return (page := self._parse(number)) is not None and page.type in (_TABLE_INTERIOR, _TABLE_LEAF)

    def unreached_leaves(self) -> list[Tree]:
        """The leaves of tables that no tree has led to and that are not known to be free, each as a tree."""
        pages = (self._parse(number) for number in range(1, self._count + 1) if self.is_unreached_table(number))
        return [Tree(page.cells, page.whole) for page in pages if page and page.type == _TABLE_LEAF and page.cells]

    def records(self, tree: Tree) -> list[Record]:
        """Decode a tree's cells. If any cannot be read, it is left out and the tree is no longer `whole`."""
        found = []
        for cell in tree.cells:
            try:
                payload, torn = self._payload(cell)
                found.append(Record(cell.rowid, _values(payload), torn))
            except _MALFORMED:
                tree.whole = False
        return found

    def _page(self, number: int) -> bytes:
        return self._data[(number - 1) * self._size : number * self._size] if number > 0 else b""

    def _parse(self, number: int) -> _Page | None:
        data, start = self._page(number), 100 if number == 1 else 0
        if len(data) < start + 12 or (kind := data[start]) not in _TYPES:
            return None
        count, is_interior = int.from_bytes(data[start + 3 : start + 5]), kind < _INDEX_LEAF
        pointers = start + (12 if is_interior else 8)
        if pointers + 2 * count > len(data):
            return None
        cells = []
        for offset in struct.unpack_from(f">{count}H", data, pointers):
            try:
                if offset >= pointers + 2 * count:
                    cells.append(self._cell(data, offset, kind))
            except _MALFORMED:
                continue
        # An empty leaf has its content area at the very end, which a page that merely begins with that byte has not.
        if not count and int.from_bytes(data[start + 5 : start + 7]) != self._size % 65536:
            return None
        return _Page(kind, cells, int.from_bytes(data[start + 8 : start + 12]), len(cells) == count)

    def _cell(self, data: bytes, at: int, kind: int) -> _Cell:
        child = rowid = size = 0
        if kind < _INDEX_LEAF:
            (child,), at = struct.unpack_from(">I", data, at), at + 4
        if kind != _TABLE_INTERIOR:
            size, at = _varint(data, at)
        if kind in (_TABLE_INTERIOR, _TABLE_LEAF):
            rowid, at = _varint(data, at)
            rowid -= (rowid >> 63) << 64
        most = self._size - 35 if kind == _TABLE_LEAF else (self._size - 12) * 64 // 255 - 23
        local, overflow = size, 0
        if size > most:
            least = (self._size - 12) * 32 // 255 - 23
            local = spill if (spill := least + (size - least) % (self._size - 4)) <= most else least
            (overflow,) = struct.unpack_from(">I", data, at + local)
        if at + local > len(data) or size > len(self._data) + 2**24 or (not size and kind != _TABLE_INTERIOR):
            raise ValueError("The cell does not fit")
        return _Cell(child, rowid, size, data[at : at + local], overflow)

    def _payload(self, cell: _Cell) -> tuple[bytes, bool]:
        parts, number, torn = [cell.local], cell.overflow, False
        for left in reversed(range(-(-(cell.size - len(cell.local)) // (self._size - 4)))):
            page = self._page(number)
            following = int.from_bytes(page[:4])
            if len(page) == self._size and any(page) and (0 < following < 2**24 if left else not following):
                parts.append(page[4:])
            else:
                parts.append(bytes(self._size - 4))
                torn, following = True, self._rest_of_chain(number, left)
            number = following
        return b"".join(parts)[: cell.size], torn

    def _rest_of_chain(self, lost: int, length: int) -> int:
        """The page that came after a lost overflow page, if only one chain that nothing leads to is of that length."""
        heads = self._loose_chains.get(length, []) if lost and length else []
        return lost + 1 if lost + 1 in heads else heads[0] if len(heads) == 1 and self.knows_free_pages else 0

    @cached_property
    def _loose_chains(self) -> dict[int, list[int]]:
        following, led_to = {}, set()
        for number in set(range(1, self._count + 1)) - self.free:
            if page := self._parse(number):
                led_to |= {cell.overflow for cell in page.cells}
            elif any(data := self._page(number)):
                following[number] = int.from_bytes(data[:4])
        chains: dict[int, list[int]] = {}
        for head in following.keys() - led_to - {*following.values()}:
            number, length = head, 0
            while number in following and length <= len(following):
                number, length = following[number], length + 1
            if not number:
                chains.setdefault(length, []).append(head)
        return chains

    def _free_list(self) -> tuple[set[int], bool]:
        """The free pages, which may still hold rows that were deleted or rewritten, and whether those are all."""
        free: set[int] = set()
        trunk = self.header_field(32)
        while trunk not in free and (listed := self._trunk(trunk)) is not None:
            free |= {trunk, *listed}
            trunk = int.from_bytes(self._page(trunk)[:4])
        if self.has_header and len(free) == self.header_field(36):
            return free, True
        for number in range(2, self._count + 1):
            if listed := self._trunk(number):
                free |= {number, *listed}
        return free, not self.has_header or len(free) == self.header_field(36)

    def _trunk(self, number: int) -> tuple[int, ...] | None:
        """The pages that this one lists as free, if it has the form of a trunk of the free list."""
        if len(page := self._page(number)) < self._size:
            return None
        following, count = struct.unpack_from(">II", page)
        highest = max(self._count, self.header_field(28))
        if following > highest or count > self._size // 4 - 2:
            return None
        listed = struct.unpack_from(f">{count}I", page, 8)
        return listed if len({*listed}) == count and all(1 < each <= highest for each in listed) else None


def _varint(data: bytes, at: int) -> tuple[int, int]:
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return value, end + 1
    return value << 8 | data[at + 8], at + 9


def _values(payload: bytes) -> list[Any]:
    header_end, at = _varint(payload, 0)
    values: list[Any] = []
    body = header_end
    while at < header_end:
        serial, at = _varint(payload, at)
        width = (serial - 12) // 2 if serial >= 12 else 8 if serial == 7 else _INTEGER_WIDTHS.get(serial, 0)
        raw, body = payload[body : body + width], body + width
        if serial >= 12:
            values.append(raw.decode(errors="replace") if serial % 2 else raw)
        elif serial in _INTEGER_WIDTHS:
            values.append(int.from_bytes(raw, signed=True))
        else:
            values.append({8: 0, 9: 1}.get(serial))
    if body != len(payload):
        raise ValueError("The record does not fill its cell")
    return values


def _likeliest_page_size(data: bytes) -> int:
    """Twice the true size finds half as many page starts, and half of it finds no more, so both score lower."""
    return max(_PAGE_SIZES, key=lambda size: sum(kind in _TYPES for kind in data[size::size]) * size**0.5)
