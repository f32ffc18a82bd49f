"""Asks each output that is wanted for its files."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from deckgen.messages import Message
from deckgen.outputs import OUTPUTS
from deckgen.outputs.file import File
from deckgen.outputs.output import Output, Rendered
from deckgen.pipeline.reporter import Reporter


def files(
    rendered: Rendered, reporter: Reporter, outputs: Sequence[Output] = OUTPUTS
) -> list[File]:
    """A set's decks come before its own guide and box."""
    reporter.stage("Arranging the sheets")
    made = [
        replace(item, group=output.group) if isinstance(item, File) else item
        for part in (*rendered.members, rendered)
        for output in outputs
        if output.wanted(part.order)
        for item in output.files(part)
    ]
    reporter.say(*(item for item in made if isinstance(item, Message)))
    return [item for item in made if isinstance(item, File)]
