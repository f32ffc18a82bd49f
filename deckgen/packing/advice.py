"""Tells the user why a layout failed or came out poorly, and what to change."""

import math
import statistics
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from deckgen.errors import Problem
from deckgen.messages import Offer, advised, option, worded
from deckgen.packing.arena import SMALLEST_MM
from deckgen.packing.batch import Batch, Placed, pack_evenly, smallest
from deckgen.packing.model import LayoutOptions, OwnLayout
from deckgen.packing.space import CardShape, CardSpace

READABLE_MM = 11
VARIED = 1.25  # a smaller ratio of sizes looks like no difference at all
SPARE = 1.02


def is_hopeless(deck: Batch) -> bool:
    """Whether there is no need to search: the outlines alone would more than cover a card."""
    needed = _area_needed(deck, max(deck.options.min_size or 0, SMALLEST_MM))
    return not _has_room(deck.space.shape, deck.options, needed)


def _area_needed(deck: Batch, diameter: float) -> float:
    """A floor under the area of the fullest card's outlines, each with half the gap round it."""
    border = math.sqrt(math.pi) * deck.options.gap / 2
    return max(
        sum((math.sqrt(each.outline.area) * diameter / 2 + border) ** 2 for each in hand)
        for hand in deck.hands.values()
    )


def _has_room(shape: CardShape, options: LayoutOptions, area: float = 0) -> bool:
    is_wide_enough = min(shape.width, shape.height) - 2 * options.margin > 1
    return is_wide_enough and shape.area_within(options.margin - options.gap / 2) >= area


def no_fit(deck: Batch, keep_going: Callable[[], None]) -> Problem:
    """Name the demand most to blame, and a card size at which every card has been fitted."""
    options, space, per_card = deck.options, deck.space, deck.per_card
    card = f"a card of {space.shape.size_text}"
    if not _has_room(space.shape, options):
        key, what = options.margin_key, f"a margin of {options.margin:g}mm leaves no room on {card}"
    elif space.obstacle:
        least = f" of at least {options.min_size:g}mm" if options.min_size else ""
        what = f"{per_card} symbols{least} do not fit in the room that the art leaves on {card}"
        cure = worded("Use art with more clear space in it, or a larger {card.size}.")
        bare = replace(deck, space=replace(space, obstacle=None))
        offers = [Offer("card.art", "", "do without the art")] * _discs_fit(bare)
        return Problem(what, cure, key="card.art").offering(*offers)
    else:
        if options.min_size:
            key, demand = "layout.min_size", f"of at least {options.min_size:g}mm"
        elif options.gap * (math.sqrt(per_card) - 1) > 2 * options.margin:
            key, demand = "layout.gap", f"with gaps of {options.gap:g}mm"
        else:
            key, demand = options.margin_key, f"with a margin of {options.margin:g}mm"
        what = f"{per_card} symbols {demand} do not fit on {card}"
    diameter = max(options.min_size or READABLE_MM, SMALLEST_MM)
    size = advised("card.size", _shape_that_fits(deck, diameter, keep_going).size_text)
    cure = worded("Set {card.size} to {}, or lower {}.", size, option(key))
    lower = _lower_that_fits(deck, key)
    offers = [Offer(key, f"{lower}mm", f"lower it to {lower}mm")] if lower else []
    if key == "card.border":  # the margin is then its width and the gap
        width = math.floor(_lower_that_fits(deck, "card.margin") - options.gap)
        offers = [Offer(f"{key}.width", f"{width}mm", f"narrow it to {width}mm")] * (width > 0)
    return Problem(what, cure, key=key).offering(*offers)


def _lower_that_fits(deck: Batch, key: str) -> int:
    """Halves that option, in whole mm, until discs would do for the symbols. 0 if they never do."""
    name = key.partition(".")[2]
    value = int(getattr(deck.options, name, 0))  # a border is no option of the layout
    while value := value // 2:
        lower: dict[str, Any] = {name: value}
        if _discs_fit(replace(deck, options=replace(deck.options, **lower))):
            break
    return value


def _discs_fit(deck: Batch) -> bool:
    least = max(deck.options.min_size or 0, READABLE_MM)
    return _has_room(deck.space.shape, deck.options) and 2 * deck.discs().radius >= least


def pinned_out(index: int, options: LayoutOptions) -> Problem:
    number, least = index + 1, options.min_size
    size = f" at {least:g}mm or more" if least else ""
    what = f"the pins on card {number} leave no room for the rest of its symbols{size}"
    cure = "Make the pinned symbols smaller, or move them together."
    key = f"layout.cards.{number}.pin"
    return Problem(what, cure, key=key).offering(Offer(key, "", f"unpin card {number}"))


def warnings_about(
    placed: Placed, own: Mapping[int, OwnLayout], shape: CardShape, options: LayoutOptions
) -> list[str]:
    """A card with pins is judged apart, since the cure is in its pins."""
    pinned = [number for number in placed if number in own and own[number].pins]
    warnings = [
        f"with its pins, card {number + 1} has a symbol {_tenths(least)}mm across, too small to "
        "read at a glance. Change the pins' sizes or places."
        for number in pinned
        if (least := smallest(placed[number])) < (options.min_size or READABLE_MM) - 0.01
    ]
    if not (cards := [card for number, card in placed.items() if number not in pinned]):
        return warnings
    least = min(map(smallest, cards))
    if least < READABLE_MM and not options.min_size:
        width = _width_for(shape, options, least, READABLE_MM * 1.05)
        size = shape.widened_to(width).size_text
        warnings.append(
            f"the smallest symbols are {_tenths(least)}mm across, too small to read at a glance. "
            + worded("Use a {card.size} of about {}, ", advised("card.size", size))
            + "or fewer symbols on a card."
        )
    ratio = statistics.mean(max(p.diameter for p in card) / smallest(card) for card in cards)
    if options.min_size and ratio < VARIED < options.size_ratio * 0.9 and len(cards[0]) > 1:
        lower = f"{max(math.floor(options.min_size / VARIED**2), math.ceil(SMALLEST_MM))}mm"
        warnings.append(
            worded("a {layout.min_size} of {:g}mm leaves the symbols all much ", options.min_size)
            + worded("the same size. Lower it to {}, ", advised("layout.min_size", lower))
            + "or use a larger card, to have large and small ones."
        )
    return warnings


def _tenths(length: float) -> str:
    return f"{math.floor(length * 10) / 10:g}"


def _shape_that_fits(deck: Batch, diameter: float, keep_going: Callable[[], None]) -> CardShape:
    """Widen the card until the last resort fits every card, trying the bulkiest first."""
    options, shape, discs = deck.options, deck.space.shape, deck.space.discs
    numbers = sorted(deck.hands, key=lambda n: -sum(each.outline.area for each in deck.hands[n]))
    # The first try is on the small side: the width at which next to no space is spare.
    width, needed = math.floor(shape.width) + 1, _area_needed(deck, diameter) * 1.1
    while not _has_room(shape.widened_to(width), options, needed):
        width = math.ceil(width * 1.01)
    # Reserved discs will not be exactly where they are guessed to be on the larger card.
    enough = diameter * (SPARE if discs else 1)
    while True:
        wider, zoom = shape.widened_to(width), width / shape.width
        moved = tuple((x * zoom, y * zoom, radius * zoom) for x, y, radius in discs)
        trial = replace(deck, space=CardSpace(wider, moved))
        for batch in [*trial.select(numbers[:8]).split(), *trial.select(numbers).split()]:
            keep_going()
            placed = pack_evenly(batch)
            if (least := min(smallest(placed.get(number, ())) for number in batch.hands)) < enough:
                break
        else:
            return wider
        width = _width_for(wider, options, least or diameter / 2, enough * SPARE)


def _width_for(shape: CardShape, options: LayoutOptions, now: float, wanted: float) -> int:
    """About how wide the card must be for symbols to grow from one diameter to another."""
    fixed = 2 * options.margin - options.gap
    growth = (wanted + options.gap) / (now + options.gap)
    return math.ceil(max(fixed + (shape.width - fixed) * growth, shape.width * SPARE))
