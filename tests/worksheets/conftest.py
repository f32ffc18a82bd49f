from types import SimpleNamespace

import pytest

import deckgen
from deckgen.pipeline.plan import plan
from deckgen.pipeline.render import render
from deckgen.pipeline.reporter import Reporter


@pytest.fixture
def made(tmp_path):
    """The handouts of a spec with these worksheets."""

    def made(spec, *sheets):
        text = f"{spec}layout: {{effort: draft}}\nworksheets: [{', '.join(sheets)}]\n"
        (tmp_path / "x.yaml").write_text(text, encoding="utf-8")
        reporter = Reporter()
        handouts = render(plan(deckgen.load_spec(tmp_path / "x.yaml"), reporter), reporter).handouts
        warnings = [m.text for m in handouts.messages if m.kind == "warning"]
        return SimpleNamespace(**vars(handouts), record=handouts.records[0], warnings=warnings)

    return made
