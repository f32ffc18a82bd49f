"""Every catalogue against the strings in the source."""

import ast
import re
import string
from collections import Counter

import pytest
from babel.messages import Catalog
from click.testing import CliRunner

from deckgen.artwork.reading.sets import bundled_sets
from deckgen.pages.frame import BODY, TITLE
from deckgen.text import language as language_module
from deckgen.text import load_language, missing_characters
from deckgen.text.language import CATALOGUES, available_languages
from scripts import update_languages
from scripts.update_languages import SOURCES, printed_strings, read_catalogue, unfinished, updated

every_catalogue = pytest.mark.parametrize("code", available_languages()[1:])
CURE = "Run scripts/update_languages.py, then translate what it adds."


@pytest.fixture(scope="module")
def template():
    return printed_strings()


def entries(catalogue):
    return [entry for entry in catalogue if entry.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


def is_literal(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def called(node):
    """The name of the function or method, if `node` is a call."""
    function = getattr(node, "func", None)
    return getattr(function, "attr", None) or getattr(function, "id", None)


def is_reported(call):
    """A reporter's `say` takes a message for the terminal or the page, which are in English."""
    return "reporter" in ast.unparse(call.func) or "replace(message" in ast.unparse(call)


def texts_handed_over(tree):
    for node in ast.walk(tree):
        if called(node) in ("say", "message") and not is_reported(node):
            yield node.args[0]
        # `str.count` and `list.count` share the name.
        elif called(node) == "count" and len(node.args) == 3:
            is_ours = "language" in ast.unparse(node.func) or all(map(is_literal, node.args[:2]))
            yield from node.args[:2] if is_ours else ()


def marked_names(trees):
    """Constants that hold `message`s, and the variables of loops over them."""
    nodes = [node for tree in trees for node in ast.walk(tree)]

    def names(node):
        return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}

    def is_marked(value):
        parts = list(ast.walk(value))
        marked = [part.args[0] for part in parts if called(part) == "message"]
        keys = [key for part in parts if isinstance(part, ast.Dict) for key in part.keys]
        keys = [part for key in keys if key for part in ast.walk(key)]
        return marked and all(part in marked + keys for part in parts if is_literal(part))

    assigned = [node for node in nodes if isinstance(node, ast.Assign) and is_marked(node.value)]
    constants = {name for node in assigned for name in names(node.targets[0])}
    # `Sight(message(...))` marks the fields of a `sight`.
    constants |= {kind.lower() for node in assigned if (kind := called(node.value) or "").istitle()}
    loops = (n for n in nodes if isinstance(n, ast.For | ast.comprehension))
    return constants.union(*(names(loop.target) for loop in loops if names(loop.iter) & constants))


def unmarked(trees):
    marked = marked_names(trees)
    handed = (text for tree in trees for text in texts_handed_over(tree) if not is_literal(text))
    parts = ast.Subscript | ast.Attribute
    return [
        ast.unparse(text)
        for text in handed
        if getattr(text.value if isinstance(text, parts) else text, "id", "") not in marked
    ]


@pytest.fixture(scope="module")
def trees():
    return [ast.parse(file.read_text(encoding="utf-8")) for file in SOURCES]


def test_hungarian_and_romanian_are_bundled():
    assert {"en", "hu", "ro"} <= set(available_languages())


def test_only_literal_or_marked_strings_are_said(trees):
    assert unmarked(trees) == []


@pytest.mark.parametrize(
    "source",
    [
        'say(f"Card {n}")',
        'language.say("Card " + name)',
        'EASY = Level("Easy"); say(level.name)',
        'language.count(one, "{n} cards", 2)',
        'WORDS = {"a": "Easy"}; say(WORDS[level])',
        'WORDS = {"a": message("Easy"), "b": "Hard"}; say(WORDS[level])',
    ],
)
def test_a_string_that_cannot_be_collected_is_noticed(source):
    assert len(unmarked([ast.parse(source)])) == 1


def test_the_script_collects_every_literal(trees, template):
    said = {text.value for tree in trees for text in texts_handed_over(tree) if is_literal(text)}
    assert said == {
        text for entry in entries(template) if not entry.context for text in forms(entry.id)
    }


@every_catalogue
def test_no_string_is_missing_fuzzy_or_left_over(code, template):
    catalogue = read_catalogue(code)
    wanted, found = ({(e.context, e.id) for e in entries(c)} for c in (template, catalogue))
    assert found == wanted, CURE
    assert not catalogue.obsolete, CURE
    assert [entry.id for entry in unfinished(catalogue)] == []


@every_catalogue
def test_every_plural_form_is_there_with_the_same_fields(code):
    catalogue, choose = read_catalogue(code), load_language(code).catalogue.plural
    numbers_served = Counter(map(choose, range(200)))
    for entry in entries(catalogue):
        assert len(forms(entry.string)) == (catalogue.num_plurals if entry.pluralizable else 1)
        for index, form in enumerate(forms(entry.string)):
            # A form for one number alone may spell it out.
            optional = {"n"} if entry.pluralizable and numbers_served[index] == 1 else set()
            assert fields(form) | optional == fields(forms(entry.id)[-1]) | optional, form


@every_catalogue
def test_no_sentence_is_copied_from_the_english(code):
    for entry in entries(read_catalogue(code)):
        if len(re.findall(r"(?<!\S)[a-z]{2,}", forms(entry.id)[0])) > 2:
            assert not set(forms(entry.id)) & set(forms(entry.string))


@every_catalogue
def test_the_bundled_font_has_every_letter(code):
    text = "".join(form for e in entries(read_catalogue(code)) for form in forms(e.string))
    for style in (BODY, TITLE):
        assert not missing_characters(re.sub(r"\s", "", text), style.fonts)


@every_catalogue
def test_no_two_symbols_get_one_name(code):
    english = {name for found in bundled_sets().values() for name in found.symbols}
    names = Counter(load_language(code).symbol_name(name).casefold() for name in english)
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize(
    ("n", "hungarian", "romanian"),
    [
        (0, "0 kártya", "0 cărți"),
        (1, "1 kártya", "1 carte"),
        (19, "19 kártya", "19 cărți"),
        (20, "20 kártya", "20 de cărți"),
        (100, "100 kártya", "100 de cărți"),
        (101, "101 kártya", "101 cărți"),
        (133, "133 kártya", "133 de cărți"),
    ],
)
def test_plurals(n, hungarian, romanian):
    said = [load_language(code).count("{n} card", "{n} cards", n) for code in ("hu", "ro")]
    assert said == [hungarian, romanian]


@pytest.mark.parametrize(
    ("code", "slips"), [("hu", r"(?i)[õû“\"]|a\(z\)|\baz? \{"), ("ro", r"(?i)[şţã“\"]")]
)
def test_usual_slips_of_spelling_are_absent(code, slips):
    texts = (form for entry in entries(read_catalogue(code)) for form in forms(entry.string))
    assert [text for text in texts if re.search(slips, text)] == []


def test_a_reworded_string_is_to_do_again_and_a_dropped_one_goes():
    catalogue, template = Catalog("hu"), Catalog()
    catalogue.add("Check your deck", "Ellenőrizd a paklit!")
    catalogue.add("Glue", "Ragasztás")
    template.add("Check your deck now")
    assert "Ragasztás" not in updated(catalogue, template)
    assert [(entry.id, entry.string) for entry in unfinished(catalogue)] == [
        ("Check your deck now", "Ellenőrizd a paklit!")
    ]


def test_a_new_language_is_one_file(tmp_path, monkeypatch, template):
    for module in (update_languages, language_module):
        monkeypatch.setattr(module, "CATALOGUES", tmp_path)
    monkeypatch.setattr(update_languages, "printed_strings", lambda: template)
    kept = (CATALOGUES / "ro.po").read_text(encoding="utf-8")
    (tmp_path / "ro.po").write_text(kept, encoding="utf-8")

    def run(*codes):
        return CliRunner().invoke(update_languages.main, codes)

    assert "not a language code" in run("german").output
    assert f"de.po: {len(template)} of {len(template)} to do" in run("de", "ro").output
    assert load_language.__wrapped__("ro").say("Name") == "Numele"
    file = tmp_path / "de.po"
    text = file.read_text(encoding="utf-8").replace('"Date"\nmsgstr ""', '"Date"\nmsgstr "Datum"')
    file.write_text(text, encoding="utf-8")
    run()
    assert file.read_text(encoding="utf-8") == text
    german = load_language.__wrapped__("de")
    assert (german.say("Date"), german.say("Answers")) == ("Datum", "Answers")
    assert german.count("{n} card", "{n} cards", 2) == "2 cards"
