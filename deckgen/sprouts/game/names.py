"""A spot's number becomes the letter printed beside it."""

from string import ascii_uppercase


def spot_name(spot: int) -> str:
    """A to Z, then AA, AB and so on."""
    rest, letter = divmod(spot, len(ascii_uppercase))
    return (spot_name(rest - 1) if rest else "") + ascii_uppercase[letter]
