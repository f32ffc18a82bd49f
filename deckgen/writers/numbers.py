"""Writes coordinates as short decimal text, which both PDF and SVG read."""

from collections.abc import Iterable

from deckgen.scene import Point, Transform


def decimals(values: Iterable[float], places: int = 3) -> str:
    return " ".join(f"{value:z.{places}f}".rstrip("0").rstrip(".") for value in values)


def coordinates(points: Iterable[Point]) -> str:
    return decimals(value for point in points for value in point)


def matrix(transform: Transform) -> str:
    return decimals(transform, places=6)
