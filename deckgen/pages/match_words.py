"""Puts into words why two things match, for the guide, the rules cards and the worksheets."""

from collections.abc import Sequence

from deckgen.artwork.formulas.amounts import are_unequal
from deckgen.artwork.symbol import Look
from deckgen.spec.sides import MatchSection
from deckgen.text import Language


def match_sentence(match: MatchSection, language: Language) -> str:
    """Empty where things match by being the same. It may be the user's own text."""
    say = language.say
    if match.say:
        return match.say
    if match.sum:
        return say("Numbers match if they add up to {total}.", total=match.sum)
    if match.product:
        return say("Numbers match if they multiply to make {total}.", total=match.product)
    return {
        "opposite": say("Things match if they are opposites."),
        "rhyme": say("Things match if their names rhyme."),
        "first-letter": say("A letter matches the thing that starts with it."),
    }.get(match.kind, "")


def match_sign(match: MatchSection, looks: Sequence[Look]) -> str:
    """What stands between the looks of one symbol. It is `=` only if they are the same thing."""
    if match.sum or match.product:
        return "+" if match.sum else "×"
    is_equal = match.is_same and not are_unequal(look.readings for look in looks)
    return "=" if is_equal else "&"


def match_text(match: MatchSection, looks: Sequence[Look], names: Sequence[str] = ()) -> str:
    """`dog = perro`, `hot & cold` or `3 + 17 = 20`. `names` stand for the looks' own."""
    names = list(names or (look.name for look in looks))
    if total := match.sum or match.product:
        names = names if names[1:] else names * 2  # 10 + 10 has only one look
    text = f" {match_sign(match, looks)} ".join(names)
    return f"{text} = {total}" if total else text
