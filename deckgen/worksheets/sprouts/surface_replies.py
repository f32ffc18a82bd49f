"""Words the replies from a lost start on a surface, for which players have no notation."""

from collections.abc import Sequence

from deckgen.sprouts.game import SURFACES, spot_name
from deckgen.sprouts.solver import Cut
from deckgen.text import Language, message
from deckgen.worksheets.sprouts.game_words import ends_in_words, letters

_REGIONS = {
    SURFACES["plane"]: message("a flat region ({spots})"),
    SURFACES["torus"]: message("a region with a handle ({spots})"),
    SURFACES["projective"]: message("a region with one twist ({spots})"),
    SURFACES["klein"]: message("a region with two twists ({spots})"),
}


def cuts_key(language: Language, spots: int) -> str:
    return language.say(
        "Each different first move has a reply that wins. The first move makes the spot {new}. "
        "A move is told by the regions that it leaves, with their other live spots in brackets. "
        "A flat region plays like plain paper. Any other still has a way round the board: a "
        "handle, or a twist as in a Möbius band.",
        new=spot_name(spots),
    )


def cuts_in_words(
    language: Language, exchanges: Sequence[tuple[Cut, Cut | None]]
) -> list[tuple[str, str]]:
    """Each first move, and its reply."""

    def words(cut: Cut | None) -> str:
        if cut is None:
            return language.say("beyond our solver")
        regions = [
            language.say(_REGIONS[shape], spots=letters(language, spots) if spots else "–")
            for shape, spots in cut.parts
        ]
        move = ends_in_words(language, cut.ends)
        return language.say(
            "{move}, leaving {regions}.", move=move, regions=language.listed(regions)
        )

    return [(words(move), words(reply)) for move, reply in exchanges]
