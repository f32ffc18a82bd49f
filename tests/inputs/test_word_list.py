"""Lists as teachers type them: each prints as meant, and each doubt can be reversed or settled."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckgen.errors import DeckgenError
from deckgen.inputs.table import ListOptions
from deckgen.inputs.word_list import read_word_list
from deckgen.spec.lists import ListsSection
from deckgen.spec.overrides import override_value
from tests.design.decks import refusal


def table(text):
    return [tuple(row.split("¦")) for row in text.split(" // ")]


PAIRS = table("dog¦perro // I¦yo // ice cream¦helado // sun¦sol // key¦llave // hen¦gallina")
WORDS = [row[:1] for row in PAIRS]
NUMBERS = table("1¦ett // 2¦två // 3¦tre // 4¦fyra // 5¦fem // 6¦sex")


def typed(line, rows=PAIRS, top=""):
    return top + "\n".join(line.format(*row, n=n) for n, row in enumerate(rows, 1))


@pytest.fixture
def read(tmp_path):
    def read(text, name="list.txt", **keys):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return read_word_list(tmp_path / name, ListOptions(**dict(ListsSection(**keys))))

    return read


def symbols(words):
    return [tuple(faces.values()) for _, faces in words.symbols]


def warnings(words):
    return [message for message in words.messages if message.kind == "warning"]


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
@pytest.mark.parametrize(
    "lines",
    [
        "0,5 // 0,25 // 1,5 // 3,14",
        "1,50 € // €2,20 // 3 € // 1.200,00 €",
        "1,5 kg // 2,5 Liter // 12,5 % // 3,5cm",
        "1,000 // 12,345 // $1,200.50 // 500",
        "0,5 + 0,5 // 1,5 × 0,2 // 2,5 - 1,1",
        "(1, 2) // (3,4) // (-1, 0)",
        "|-3| // |5| // |x - 1| // |1| + |2|",
        "10 - 3 // x - 4 // 5 - x // 2x - 1",
        "12 : 3 // 20 : 4 // 7 : 1",
        "3 + 4 = // 2 + 2 = // 5 + 1 =",
        "x <= 3 // x >= 2 // y != 1",
        "1. Mai // 14. Februar // 8. März // 3. Oktober",
        "5. Klasse // 6. Klasse // 7. Klasse",
        "- 1 // - 2 // - 5",
        "● circle // ■ square // ▲ triangle",
        "cat // yes, please // a - b // dog",
    ],
)
def test_a_line_that_is_one_thing_stays_whole_with_no_warning(read, lines, name):
    words = read(lines.replace(" // ", "\n"), name)
    assert symbols(words) == table(lines)
    assert not warnings(words)


@pytest.mark.parametrize("mark", ["", "{n}. ", "{n})\t", "- "])
@pytest.mark.parametrize("top", ["", "Unit 2 - Pets\n\n", "Animals\n", "Name: ____\n"])
@pytest.mark.parametrize(
    ("separator", "rows"),
    [
        *((mark, PAIRS) for mark in (",", "; ", "\t", " – ", "=", ": ", " → ", " | ", "    ")),
        *((mark, PAIRS) for mark in "，："),
        (" - ", table("tall¦alto, alta // old¦viejo, vieja // 10¦diez // new¦nuevo, nueva")),
        (", ", table("hope¦-ful // teach¦-er // cat¦-s // slow¦-ly")),
        (" = ", table("2/5¦0,4 // 1/4¦0,25 // 3/4¦0,75 // 1/5¦0,2")),
        (",", table("3×4¦12 // 7 - 3¦4 // 9 - 1¦8 // 6 - 5¦1")),
        (",", table("P¦(1, 2) // q¦(3, 4) // r¦(0, 1) // s¦(5, 5)")),
    ],
)
def test_the_separator_that_runs_through_makes_pairs(read, separator, rows, mark, top):
    assert symbols(read(typed(f"{mark}{{}}{separator}{{}}", rows, top))) == rows


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (typed("{} - {}") + "\nhotel", [*PAIRS, ("hotel",)]),
        (typed("{},{}") + "\nbig,grande, gran", [*PAIRS, ("big", "grande, gran")]),
        (typed("{},{}") + "\n\nhotel\nfox,zorro", [*PAIRS, ("hotel",), ("fox", "zorro")]),
        ("1. cat, 2. dog, 3. pig", table("cat // dog // pig")),
        (typed("{n},{}", WORDS) + "\npig", [*WORDS, ("pig",)]),
        ("- cat\n- 3 pigs\ndog\n- 7\n- hen", table("cat // 3 pigs // dog // 7 // hen")),
        ("1. cat\n2. dog\n4. pig\n5. hen\n6. fox", table("cat // dog // pig // hen // fox")),
    ],
)
def test_one_odd_line_does_not_change_the_rest(read, text, expected):
    assert symbols(read(text)) == expected


NOTED = [(*row, f"see page {n}") for n, row in enumerate(PAIRS)]
CAPITALS = table("Land¦Stadt // Peru¦Lima // Chile¦Santiago // Mali¦Bamako // Iran¦Teheran")
SQUARES = table("2¦4 // 3¦9 // 5¦25 // 12¦144")
LONG_PAIRS = [PAIRS[0], *PAIRS[2:]]
CHINESE = table("dog¦狗 // ice cream¦冰淇淋 // sun¦太阳 // key¦钥匙")
# The file, its name, the guess's key, the value that settles it, and the other reading.
GUESSES = [
    (typed("{},{}", top="word,voz\n"), "a.csv", "header", "false", PAIRS),
    (typed("{},{}", top="dogs,語\n"), "a.csv", "header", "false", PAIRS),
    (typed("{},{}", NUMBERS), "a.csv", "numbering", "drop", NUMBERS),
    (typed("{n},{}", table("one // two // three // four")), "a.csv", "numbering", "keep", None),
    (typed("{},{}", SQUARES), "a.txt", "separator", "none", SQUARES),
    (typed("{},{}", SQUARES), "a.csv", "separator", "comma", [(",".join(r),) for r in SQUARES]),
    *(
        (typed(f"{{}}{mark}{{}}", LONG_PAIRS), "a.txt", "separator", "none", LONG_PAIRS)
        for mark in (" / ", " == ", "@", "-", " ~ ")
    ),
    (typed("{} {}", CHINESE), "a.txt", "separator", "none", CHINESE),
]


@pytest.mark.parametrize(("text", "name", "key", "settled", "other"), GUESSES)
def test_a_doubt_is_reversed_by_its_offer_and_settled_by_its_key(
    read, text, name, key, settled, other
):
    guessed = read(text, name)
    (offer,) = [o for m in warnings(guessed) for o in m.offers if o.key == f"lists.{key}"]
    confirmed = read(text, name, **{key: settled})
    turned = read(text, name, **{key: override_value(key, offer.value)})
    assert symbols(confirmed) == symbols(guessed) != symbols(turned)
    assert other in (None, symbols(turned))
    assert not warnings(confirmed) and not warnings(turned)


@pytest.mark.parametrize(
    ("text", "expected", "shown"),
    [
        (typed("{} - {}"), PAIRS, "dog | perro"),
        (typed("{n}. {}", WORDS), WORDS, "such as `1.`"),
        (typed("{}", top="word\n"), WORDS, "line 1 `word` (header)"),
        (typed("{}", top="Pets:\n"), WORDS, "line 1 `Pets:` (title)"),
        (typed("{},{}", LONG_PAIRS, "Vocablo,Voz\n"), LONG_PAIRS, "(header)"),
        (typed("{},{}", CAPITALS[1:]), CAPITALS[1:], "Iran | Teheran"),
        (typed("{},{},{}", NOTED, "en,es,Notes\n"), PAIRS, "column 3 `Notes` (see page 0)"),
        (
            "Class 2B\nDue on Monday\n\ncat\ndog\nhen",
            table("cat // dog // hen"),
            "2 `Due on Monday`",
        ),
        (
            "1. cat\n2. dog\nHard ones\n3. hen\n4. fox",
            table("cat // dog // hen // fox"),
            "Hard ones",
        ),
        ("die Maus, -ä, e\nder Teller, –\ndie Uhr, -en", None, "der Teller, –"),
        (
            "die Uhr, -en - clock\ndas Ei, -er - egg\nja - yes",
            table("die Uhr, -en¦clock // das Ei, -er¦egg // ja¦yes"),
            "ja | yes",
        ),
        (
            "cat,猫，小猫\ndog，狗\nhen,鸡\nox,牛",
            table("cat¦猫，小猫 // dog¦狗 // hen¦鸡 // ox¦牛"),
            "cat | 猫，小猫",
        ),
        (
            "ox - buey\nhen -gallina\nsun- sol\nkey - llave",
            table("ox¦buey // hen¦gallina // sun¦sol // key¦llave"),
            "sun",
        ),
    ],
)
def test_a_plain_list_is_shown_as_read_with_no_warning(read, text, expected, shown):
    words = read(text)
    assert symbols(words) == (expected or [(line,) for line in text.split("\n")])
    assert not warnings(words)
    assert shown in words.messages[0].text


@pytest.mark.parametrize(
    ("text", "line", "expected"),
    [
        (typed("{}", WORDS) + "\n\nLearn all of these words by next Friday", 8, WORDS),
        (typed("{} = {}") + "\nask about this", 7, PAIRS),
    ],
)
def test_a_line_unlike_the_rest_is_named_and_can_be_skipped(read, text, line, expected):
    (doubt,) = warnings(read(text))
    assert f"line {line} `" in doubt.text and doubt.offers[-1].value == f"[{line}]"
    skipped = read(text, skip=[line])
    assert (symbols(skipped), warnings(skipped)) == (expected, [])
    assert not warnings(read(text, titles="keep"))


def test_words_that_run_on_over_several_lines_are_each_a_symbol(read):
    words = read("a, b, c, d, e,\nf, g, h, i, j, k,\nl, m")
    (doubt,) = warnings(words)
    assert symbols(words) == [(letter,) for letter in "abcdefghijklm"]
    assert "`columns: symbols`" in doubt.text and [o.value for o in doubt.offers] == ["faces"]


def test_skip_takes_ranges_and_makes_no_title_of_the_line_above(read):
    words = read("Anna\nbig\ncat\ndog\negg\nfox\nhen", skip=["2-3", 7], header=False)
    assert symbols(words) == table("Anna // dog // egg // fox")
    assert "lines 2 `big`, 3 `cat`, 7 `hen` (skipped)" in words.messages[0].text


@pytest.mark.parametrize("mark", ["\t", " - ", ": "])
def test_a_line_with_no_separator_can_continue_the_one_above(read, mark):
    text = typed(f"{{}}{mark}{{}}").replace("perro", "perro\no can")
    assert warnings(read(text))[0].offers[0].key == "lists.continued"
    joined = read(text, continued=True)
    assert (symbols(joined), warnings(joined)) == ([("dog", "perro o can"), *PAIRS[1:]], [])


def test_a_title_is_settled_by_header_too(read):
    words = read(typed("{}", top="Week 3 spellings\nWord\n"), header="true")
    assert (symbols(words), warnings(words)) == (WORDS, [])


ELEMENTS = "No,Element,Symbol,Mass\n1,Argon,Ar,40\n2,Calcium,Ca,40\n3,Iron,Fe,56"


@pytest.mark.parametrize("use", [["symbol", "Element"], ["3", "2"]])
def test_use_chooses_and_orders_the_columns(read, use):
    assert symbols(read(ELEMENTS, "a.csv", use=use, header="true"))[0] == ("Ar", "Argon")


def test_a_column_that_is_not_there_is_refused_with_those_that_are(read):
    problem = refusal(read, ELEMENTS, "a.csv", use="Elment")
    assert "Did you mean `Element`?" in problem.cure and "4 `Mass`" in problem.cure


@pytest.mark.parametrize("top", ["Note,Beats", "Beats,Note"])
def test_a_list_about_notes_keeps_them(read, top):
    rows = table("minim¦2 // crotchet¦1 // breve¦8 // semibreve¦4")
    rows = rows if top[0] == "N" else [row[::-1] for row in rows]
    assert symbols(read(typed("{},{}", rows, top + "\n"), "a.csv")) == rows


@pytest.mark.parametrize(("given", "line"), [(" / ", "{} / {}"), ("-", "{}-{}"), (";", "{};{}")])
def test_any_text_may_be_the_separator(read, given, line):
    words = read(typed(line), separator=given)
    assert (symbols(words), warnings(words)) == (PAIRS, [])


def test_it_says_what_became_of_every_row_and_column(read):
    words = read(typed("{n},{},{}", top="Unit 1\nNo,English,Spanish\n"), "a.csv")
    assert [row.left_out for row in words.table.rows[:3]] == ["title", "header", ""]
    assert (words.table.left_out, words.columns) == ({0: "numbering"}, [1, 2])
    assert words.table.rows[2].cells == ("1", "dog", "perro")


def test_an_anki_export_loses_its_ids_tags_and_markup(read):
    top = "#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
    rows = [
        '"a#1";Pets;der <b>Hund</b>[sound:h.mp3];"dog&nbsp;";x y',
        'b2;Pets;{{c1::Pferd::hint}};"<div class=""a"">horse</div><div>pony</div>";',
        'c3;Pets;H<sub>2</sub>O<img src="w.png">;"1 &lt; 2";',
    ]
    words = read(top + "\n".join(rows))
    assert symbols(words) == [("der Hund", "dog"), ("Pferd", "horse\npony"), ("H₂O", "1 < 2")]
    assert not warnings(words)


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ("{{c1,2::Oslo}}", "Oslo"),
        ("{{c1::north {{c2::pole::end}}::where}}", "north pole"),
        ("{{c1::a {{c2::b}}}}", "a b"),
        ("fox<!-- <b>check</b> -->", "fox"),
        ("[anki:tts lang=en_GB]fox[/anki:tts]", "fox"),
        ("fox [anki:tts lang=en_GB]a fox[/anki:tts]", "fox"),
        (r"\(y^3\)", "y³"),
        (r"[$]a_{12} \times \frac{1}{2}[/$]", "a₁₂ × 1/2"),
        (r"{{c1::\(2^{10}\)}}", "2¹⁰"),
        ("<ruby>山<rp>(</rp><rt>やま</rt><rp>)</rp></ruby>", "山"),
        ("山[やま]", "山"),
    ],
)
def test_no_anki_markup_reaches_a_card(read, field, text):
    assert symbols(read(f"#html:true\n{field}\tback")) == [(text, "back")]


def test_an_old_anki_export_is_known_by_its_markup(read):
    words = read(typed("{}[sound:{n}.mp3]\t<b>{}</b>"))
    assert symbols(words) == PAIRS


def test_a_formula_that_cannot_be_printed_is_a_fault_of_its_row(read):
    words = read("#html:true\n\\(\\int x\\,dx\\)\tarea\ncat\tgato")
    (((line, _), problem),) = words.table.faults.items()
    assert line == 2 and "TeX" in problem.what


def test_a_plain_anki_export_has_no_header_or_markup(read):
    words = read("#separator:tab\n#html:false\nfront\tback\n1. <b>\ta &amp; b")
    assert symbols(words) == [("front", "back"), ("1. <b>", "a &amp; b")]


@pytest.mark.parametrize("between", ["\t", ",", " - "])
@pytest.mark.parametrize("end", ["\n", ";", "\n\n"])
def test_quizlet_exports(read, between, end):
    assert symbols(read("".join(between.join(row) + end for row in PAIRS))) == PAIRS


PIECES = ["cat", "Word", "1", "2.", " - ", *',;\t\n\n\n"|=:() •', "---", "Week 3", "#html:true\n"]
KEYS = {"header": [True, False], "columns": ["faces"], "use": [("2",)], "numbering": ["drop"]}


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    st.lists(st.sampled_from(PIECES), max_size=30).map("".join),
    st.fixed_dictionaries({}, optional={key: st.sampled_from(v) for key, v in KEYS.items()}),
)
def test_any_text_is_read_or_refused_and_nothing_is_invented(tmp_path_factory, text, keys):
    path = tmp_path_factory.getbasetemp() / "any.txt"
    path.write_text(text, encoding="utf-8")
    try:
        words = read_word_list(path, ListOptions(**keys))
    except DeckgenError as error:
        assert error.problems[0].cure
    else:
        assert {letter for row in symbols(words) for letter in "".join(row)} <= {*text, " "}


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("##########\n# Pets\n##########\n\ncat\ndog\nhen\nfox\npig\n", ("cat",)),
        ("ice cream\nhot dog\n\napple\npear\nbread\nmilk\nrice\n", ("ice cream",)),
        ("etc.:usw.\ncat:Katze\ndog:Hund\nhen:Huhn\nfox:Fuchs\n", ("etc.", "usw.")),
        ("cat :: Katze\ndog :: Hund\nhen :: Huhn\nfox :: Fuchs\n", ("cat", "Katze")),
    ],
)
def test_only_the_words_print_whatever_signs_stand_round_them(tmp_path, text, first):
    (tmp_path / "a.txt").write_text(text, encoding="utf-8")
    assert symbols(read_word_list(tmp_path / "a.txt", ListOptions()))[0] == first


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("cat\ndog\nhen\nfox\n\nBonus\nyak\nemu\nowl\n", "[6]"),
        ("cat .... Katze\ndog .... Hund\nhen .... Huhn\nfox .... Fuchs\n", "' .... '"),
    ],
)
def test_a_one_word_heading_and_a_row_of_dots_are_doubted(read, text, offered):
    assert [offer.value for doubt in warnings(read(text)) for offer in doubt.offers] == [offered]
