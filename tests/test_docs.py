import json
import re
from pathlib import Path
from typing import get_args

import jsonschema
import pytest
import yaml

from deckgen import load_spec
from deckgen.files import bundled_specs
from deckgen.spec.printing import Export, Extra, PrintSection
from deckgen.spec.schema import json_schema
from deckgen.spec.words import KindName, WordsSection
from docs.make_reference import generated

PROJECT = Path(__file__).parent.parent
PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]


@pytest.mark.parametrize(("file", "text"), generated().items(), ids=lambda value: value[:20])
def test_generated_pages_are_current(file, text):
    stored = (PROJECT / "docs" / file).read_text(encoding="utf-8")
    assert stored == text, "run: python docs/make_reference.py"


@pytest.mark.parametrize(
    ("section", "key", "choices"),
    [
        (PrintSection, "export", Export),
        (PrintSection, "extras", Extra),
        (WordsSection, "draw", KindName),
    ],
)
def test_an_options_description_names_every_choice(section, key, choices):
    described = section.model_fields[key].description
    assert [choice for choice in get_args(choices) if f"`{choice}`" not in described] == []


def test_the_schema_takes_the_bundled_specs_and_refuses_a_typo():
    validator = jsonschema.Draft202012Validator(json.loads(json.dumps(json_schema())))
    for path in bundled_specs().values():
        validator.validate(yaml.safe_load(path.read_text(encoding="utf-8")))
    assert validator.is_valid({"design": "twin", "worksheets": ["sprouts"]})
    assert not validator.is_valid({"card": {"shape": "blob"}})
    assert not validator.is_valid({"worksheets": [{"type": "sprouts", "spot": 3}]})


def test_every_spec_in_the_docs_is_valid(tmp_path):
    text = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    examples = re.findall(r"^```yaml\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    assert examples
    for example in examples:
        asks = re.search(r"^(design|symbols|worksheets):", example, re.MULTILINE)
        (tmp_path / "example.yaml").write_text(example + "design: auto\n" * (not asks), "utf-8")
        assert not load_spec(tmp_path / "example.yaml").warnings


def links():
    """Each relative link, as the file that it leads to and its anchor."""
    for page in [*PAGES, PROJECT / "symbols" / "README.md"]:
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8")):
            path, _, anchor = link.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    """As GitHub makes them from the headings."""
    prose = re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL | re.M)
    headings = re.findall(r"^#+ (.+)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere_and_every_page_is_linked():
    targets = {file for file, _ in links()}
    assert not [target for target in targets if not target.exists()]
    assert set(PAGES[1:]) <= targets


def test_anchors_name_a_heading():
    anchored = [(file, anchor) for file, anchor in links() if anchor]
    assert anchored
    assert not [(file.name, anchor) for file, anchor in anchored if anchor not in anchors(file)]
