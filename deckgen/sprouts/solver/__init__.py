"""Works out who wins a position, how, and how long its games can last.

Keep one `Solver` for a whole handout: its tables are shared between questions. `QUICK` suits a
worksheet and `THOROUGH` the command line. A question that runs out of steps is answered with None,
or by an `Answer` whose method is "published" or "unknown".
"""

from deckgen.sprouts.solver.answers import Answer, Lengths, Method, Solver, Winner, solve_start
from deckgen.sprouts.solver.budget import PATIENT, QUICK, THOROUGH
from deckgen.sprouts.solver.choices import (
    Cut,
    Exchange,
    Listed,
    Study,
    replies,
    study,
    with_replies,
)
from deckgen.sprouts.solver.opening import Opening

__all__ = [
    "PATIENT",
    "QUICK",
    "THOROUGH",
    "Answer",
    "Cut",
    "Exchange",
    "Lengths",
    "Listed",
    "Method",
    "Opening",
    "Solver",
    "Study",
    "Winner",
    "replies",
    "solve_start",
    "study",
    "with_replies",
]
