"""Converts between a spot's index and the letter or number printed beside it."""

from string import ascii_uppercase


def spot_name(spot: int, numbered: bool = False) -> str:
    """A to Z, then AA, AB and so on; or 1, 2, 3."""
    if numbered:
        return str(spot + 1)
    rest, letter = divmod(spot, len(ascii_uppercase))
    return (spot_name(rest - 1) if rest else "") + ascii_uppercase[letter]


def spot_named(name: str) -> int:
    if name.isdigit():
        return int(name) - 1
    before = spot_named(name[:-1]) + 1 if name[1:] else 0
    return before * len(ascii_uppercase) + ascii_uppercase.index(name[-1].upper())
