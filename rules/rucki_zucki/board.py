"""Boards: which fields there are and which of them touch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from rules.cards import selector
from rules.errors import FieldCode, Malformed
from rules.rucki_zucki.cards import NUMBER_BITS, NUMBERS

Field: TypeAlias = str
FieldSet: TypeAlias = int
"""An integer with one bit per field. A numbered field has the same bit as its card."""
Layout: TypeAlias = tuple[tuple[Field, ...], ...]

STOCK_FIELD: Field = "stock"
GAP: Field = ""
JOKER_FIELDS: tuple[Field, ...] = ("joker-1", "joker-2", "joker-3", "joker-4")
FIELDS: tuple[Field, ...] = (*NUMBERS, *JOKER_FIELDS, STOCK_FIELD)
FIELD_BIT = {name: 1 << index for index, name in enumerate(FIELDS)}
JOKER_FIELD_BITS: FieldSet = sum(FIELD_BIT[name] for name in JOKER_FIELDS)
MAX_SIDE = 12

field_names = selector(FIELDS)


@dataclass(frozen=True, slots=True)
class Board:
    """A grid of fields. Use `BLUE` or `RED`, or make your own with `Board.custom`."""

    name: str
    layout: Layout = field(repr=False)
    playable: FieldSet = field(repr=False, compare=False)
    """The numbered fields, and the joker fields that this board has."""
    neighbours: Mapping[FieldSet, FieldSet] = field(repr=False, compare=False)
    """The fields that touch each field's bit by a side or a corner. A missing field has none."""

    @staticmethod
    def custom(layout: Sequence[Sequence[Field]]) -> "Board":
        """Build a board from rows of fields: "1" to "46", "joker-1" to "joker-4", "stock" or ""."""
        return _build("custom", layout)

    def around(self, fields: FieldSet) -> FieldSet:
        """Return every field that touches one of these."""
        neighbours = self.neighbours
        touching = 0
        while fields:
            lowest = fields & -fields
            touching |= neighbours[lowest]
            fields ^= lowest
        return touching

    def beside(self, fields: FieldSet, others: FieldSet) -> FieldSet:
        """Return those of `fields` that touch one of `others`."""
        # Walking the few `fields`, and not calling `around(others)`, saves 5% of a ranking.
        neighbours = self.neighbours
        touching = 0
        while fields:
            lowest = fields & -fields
            if neighbours[lowest] & others:
                touching |= lowest
            fields ^= lowest
        return touching

    def reach(self, start: FieldSet, through: FieldSet) -> FieldSet:
        """Return the fields of `through` that a path within `through` connects to `start`."""
        neighbours = self.neighbours
        unreached = through & ~start
        while start and unreached:
            lowest = start & -start
            found = neighbours[lowest] & unreached
            unreached ^= found
            start ^= lowest | found
        return through ^ unreached

    def cut_off(self, fields: FieldSet) -> FieldSet:
        """Return those of `fields` that are not connected to the lowest of them."""
        return fields ^ self.reach(fields & -fields, fields)


def _build(name: str, rows: Sequence[Sequence[Field]]) -> Board:
    layout = tuple(tuple(row) for row in rows)
    _require_rectangle(layout)
    _require_each_field_once(layout)
    bit_at = {
        (y, x): FIELD_BIT[cell]
        for y, row in enumerate(layout)
        for x, cell in enumerate(row)
        if cell not in (GAP, STOCK_FIELD)
    }
    steps = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
    neighbours = {
        bit: sum(bit_at.get((y + down, x + right), 0) for down, right in steps)
        for (y, x), bit in bit_at.items()
    }
    missing = {FIELD_BIT[name]: 0 for name in JOKER_FIELDS}
    board = Board(name, layout, sum(neighbours), missing | neighbours)
    if apart := board.cut_off(NUMBER_BITS):
        field = field_names(apart)[0]
        detail = f"No path of numbered fields leads from field 1 to field {field}."
        raise Malformed(FieldCode.UNREACHABLE, detail, "layout", value=field)
    return board


def _require_rectangle(layout: Layout) -> None:
    if not 1 <= len(layout) <= MAX_SIDE or len(layout[0]) > MAX_SIDE:
        detail = f"A layout has 1 to {MAX_SIDE} rows and columns."
        raise Malformed(FieldCode.ENTRY_COUNT, detail, "layout", min=1, max=MAX_SIDE)
    for y, row in enumerate(layout):
        if len(row) != (width := len(layout[0])):
            detail = f"This row has {len(row)} cells, but the first has {width}."
            raise Malformed(FieldCode.UNEVEN_ROWS, detail, "layout", y, count=len(row), max=width)


def _require_each_field_once(layout: Layout) -> None:
    seen: set[Field] = set()
    for y, row in enumerate(layout):
        for x, cell in enumerate(row):
            if cell == GAP:
                continue
            if cell not in FIELD_BIT:
                raise Malformed.unknown("field", cell, "layout", y, x)
            if cell in seen:
                detail = f'The field "{cell}" is there twice.'
                raise Malformed(FieldCode.DUPLICATE, detail, "layout", y, x, value=cell)
            seen.add(cell)
    if missing := [number for number in NUMBERS if number not in seen]:
        detail = f"The layout lacks these numbers: {', '.join(missing)}."
        raise Malformed(FieldCode.MISSING_NUMBERS, detail, "layout", numbers=missing)


def _from_picture(name: str, picture: str) -> Board:
    return _build(name, [line.split() for line in picture.strip().splitlines()])


# These reconstruct the printed boards. Stored states rely on them, so a fix needs a new name.
BLUE = _from_picture(
    "blue",
    """
     1   2        3   4   5       6
     7   8        9  10  11      12
    13  joker-1  14  15  16      17
    18  19       20  21  stock   22
    23  24       25  26  27      28
    29  30       31  32  33      34
    35  36       37  38  39      40
    41  42       43  44  45      46
    """,
)
RED = _from_picture(
    "red",
    """
     2   5   7      45   6       34
    33  27  11      14  32       43
    12  15  stock   20   3        9
    10  42  35      25  38       46
    29  24  22      18  21       44
    40  17  31      16  joker-1  28
    36   4  19       8  23       41
    13   1  30      37  39       26
    """,
)
BOARDS = {board.name: board for board in (BLUE, RED)}
