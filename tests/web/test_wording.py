"""Nothing that the page says speaks of keys, flags or YAML."""

import re

import pytest

import deckgen
from deckgen.errors import DeckgenError
from deckgen.spec.schema import json_schema
from deckgen.web.forms.form import form_schema
from deckgen.web.forms.labels import CHOICES, HINTS, LABELS
from tests.web.visitor import QUICK, WORDS, photo

_DEFINED = json_schema()["$defs"]
NAMES = {name for part in _DEFINED.values() for name in part.get("properties", {})}
KEYS_ONLY = NAMES - {"free"}  # which is also a value that the user types for `rotation`
SECTIONS = "design|card|layout|print|words|pictures|lists|symbols|worksheets|decks"
JARGON = re.compile(
    rf"(?i:\b(yaml|keys?|specs?|in quotes|indent\w*|top level)\b)|(?<!\w)--?[a-z]|`deckgen |[{{}}]"
    rf"|\b({SECTIONS})\.[a-z0-9]|\b[a-z]+_[a-z]+\b|`[a-z_]+: |`\[|`({'|'.join(KEYS_ONLY)})`"
)
FILES = {
    "a.jpg": photo(1),
    "b.jpg": photo(1),
    "wide.csv": b"a,b,c,d,e,f,g,h,i\nj,k,l,m,n,o,p,q,r\ns,t,u,v,w,x,y,z,zz\n",
    "pairs.csv": "\n".join(["Pet,Tier", *(f"{word},{word}x" for word in WORDS)]).encode(),
    "turned.csv": b"a,a,a,b,b,c,c\nb,d,f,d,e,d,e\nc,e,g,f,g,g,f\n",
}


def sheet(kind, **options):
    return {"worksheets": [{"type": kind, **options}]}


FAULTY = [
    {"symbols": WORDS[:2]},
    {"symbols": [*WORDS, "cat"]},
    {"symbols": [*WORDS, "猫"]},
    {"symbols": [*WORDS, "my-files/a.jpg", "my-files/b.jpg"]},
    {"symbols": ["my-files/gone.jpg", *WORDS]},
    {"symbols": ["../out.jpg", *WORDS]},
    {"symbols": [{"image": "my-files/a.jpg", "people": "each", "names": ["A", "B"]}, *WORDS]},
    {"symbols": [{"word": "ant", "crop": "circle"}, *WORDS]},
    {"symbols": [{"word": "ant", "image": "my-files/a.jpg"}, *WORDS]},
    {"symbols": [{"caption": "ant"}, *WORDS]},
    {"symbols": "my-files/wide.csv"},
    {"symbols": "my-files/pairs.csv"},
    {"symbols": "my-files/pairs.csv", "lists": {"use": "Beast"}},
    {"symbols": [*WORDS[:6], "zzyzx"], "words": {"draw": "picture"}},
    {"words": {"draw": "clock"}},
    {"words": {"draw": "swatch"}},
    {"words": {"draw": "picture", "language": "xx"}},
    {"design": "dobbel"},
    {"design": "twin"},
    {"design": {"name": "mixed-25", "per_card": "6"}},
    {"design": {"name": "dobble", "per_card": "7"}},
    {"design": {"cards": "99"}},
    {"design": {"piles": "true"}},
    {"design": {"read_as": "rows"}},
    {"design": {"file": "gone.csv"}},
    {"design": {"file": "my-files/turned.csv"}},
    {"design": {"file": "my-files/turned.csv", "per_card": "3"}},
    {"card": {"size": "60x80mm"}},
    {"card": {"size": "300mm"}},
    {"card": {"background": "blurple", "numbers": "perhaps", "border": ["red"]}},
    {"card": {"art": "gone.svg"}},
    {"card": {"shape": "square"}, "print": {"export": "game-crafter"}},
    {"layout": {"rotation": "??", "cards": {"??": {"seed": "1"}}}},
    {"font": "gone.ttf", "language": "xx"},
    {"print": "A4"},
    {"print": {"papr": "A5", "only": "??", "only_copy": "12", "back_offset": "0,5"}},
    {"print": {"only_copy": "B"}},
    {"print": {"backs": "gone.png", "profile": "gone.icc"}},
    {"print": {"paper": "100x150mm", "calibration": "true", "export": "cricut"}},
    {"pictures": {"focus": "??", "zoom": "??", "edge": "??"}},
    sheet("sprouts", joined="A-B", variant="brussels"),
    sheet("sprouts", joined="A-B", moves="1(4)2"),
    sheet("sprouts", joined="random", spots="1"),
    sheet("sprouts", joined="?"),
    sheet("sprouts", moves="1(4)2", surface="torus"),
    sheet("sprouts", spots="1-12", pages="1"),
    sheet("sprouts-puzzles", spots="3"),
    sheet("sprouts-puzzles", moves="1(4)2", level="easy"),
    sheet("sprouts-puzzles", versions="26", pages="4"),
    sheet("lesson-plan", versions="2"),
    sheet("bingo", grid="5"),
    sheet("crossword"),
]
BUILT = [
    {"print": {"only": "3"}},
    {"print": {"export": "shop", "calibration": "true", "backs": "pattern", "spacing": "0"}},
    {"print": {"only": "3"}, "seed": "2"},
    {"symbols": ["my-files/a.jpg", *WORDS[1:]], "pictures": {"crop": "outline"}},
    {"symbols": ["my-files/a.jpg", *WORDS[1:]], "card": {"size": "25mm"}},
    {"layout": {"effort": "draft", "min_size": "70mm"}},
]


def refuse_jargon(texts):
    found = sorted(text for text in texts if JARGON.search(text))
    assert not found, "\n".join(["reword these, or give a hint in web/forms/labels.py:", *found])


def texts_of(answer):
    said = [*answer.get("problems", ()), *answer.get("messages", ())]
    for each in said:
        yield from (each.get(part, "") for part in ("what", "cure", "text", "place"))
        yield from (offer["about"] for offer in each["offers"])
    yield from (file["about"] for file in (answer.get("result") or {}).get("files", ()))


@pytest.mark.slow
def test_no_message_from_the_routes_speaks_of_keys_flags_or_yaml(visitor):
    for name, data in FILES.items():
        visitor.upload(name, data)
    texts = set()
    for changes in [*FAULTY, *BUILT]:
        spec = QUICK | {"symbols": WORDS} | changes
        if changes in BUILT or "worksheets" in changes:
            answer = visitor.start(
                "builds/cards" if changes in BUILT else "previews/worksheets", spec
            )
            answer = visitor.finish(answer) if "job" in answer else answer
        else:
            answer = visitor.outline(spec)
        said = set(texts_of(answer))
        assert said, changes
        texts |= said
    assert len(texts) > 100
    refuse_jargon(texts)


def test_no_label_or_hint_does_either():
    schema = form_schema()
    parts = [part for name, part in schema["$defs"].items() if name.endswith(("Section", "Sheet"))]
    options = [option for part in parts for option in part["properties"].values()]
    options += [schema["properties"][name] for name in ("font", "seed", "design", "card")]
    texts = [option[part] for option in options for part in ("title", "description")]
    refuse_jargon(texts)
    assert {key.rpartition(".")[2] for key in (*LABELS, *HINTS, *CHOICES)} <= NAMES


def test_an_option_is_named_by_its_label_but_a_user_s_word_stays(visitor):
    (problem,) = visitor.outline({"symbols": WORDS, "card": {"size": "60x80mm"}})["problems"]
    assert problem["cure"] == "Give one length, or set `Card shape: rectangle`."
    assert {"words": "`Card shape: rectangle`", "option": "card.shape"} in problem["parts"]["cure"]
    (problem,) = visitor.outline({"symbols": [{"word": "seed", "draw": "clock"}, *WORDS[1:]]})[
        "problems"
    ]
    assert problem["what"] == "the clock drawing cannot show `seed`"


def test_the_terminal_keeps_the_advice_that_the_page_leaves_out(tmp_path):
    with pytest.raises(DeckgenError, match="Point -o at"):
        deckgen.build("twin", tmp_path, overrides={"print.only": 1})
