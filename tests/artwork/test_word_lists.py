import openpyxl
import pytest

from tests.artwork.helpers import gather, photo, problems

PAIRS = [("dog", "perro"), ("cat", "gato"), ("cow", "vaca"), ("pig", "cerdo"), ("sun", "sol")]
PAIRS += [("spider", "araña"), ("key", "llave")]
ROWS = "".join(f"{english},{spanish}\n" for english, spanish in PAIRS)
WORDS = [("cat",), ("dog",), ("ice cream",)]


def read(folder, text, encoding="utf-8", **options):
    (folder / "list.csv").write_bytes(text.encode(encoding))
    gathered = gather(folder, {"list": "list.csv", **options})
    return [tuple(face.name for face in s.faces) for s in gathered.sources], "\n".join(
        gathered.notes + gathered.warnings
    )


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\nice cream",
        " cat \r\n\r\ndog\t\r\nice  cream\r\n",
        "cat, dog, ice cream",
        "cat;dog;ice cream;",
        "Word\ncat\ndog\nice cream",
        "Week 3:\ncat\ndog\nice cream",
        "1. cat\n2. dog\n3. ice cream",
        "• cat\n• dog\n• ice cream",
        ",cat,\n,dog,\n,ice cream,",
        "Word,Notes\ncat,easy\ndog\nice cream,easy",
        "```csv\ncat\ndog\nice cream\n```",
        "No.,Word\n1,cat\n2,dog\n3,ice cream",
    ],
)
def test_lists_of_words(tmp_path, text):
    assert read(tmp_path, text)[0] == WORDS


def test_one_line_of_words_is_split_at_spaces(tmp_path):
    assert read(tmp_path, "cat dog pig")[0] == [("cat",), ("dog",), ("pig",)]


@pytest.mark.parametrize("top", ["", "English,Spanish\n", "Here,There\n", "Unit 4\n\nen,es\n"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_tables_of_faces(tmp_path, top, encoding):
    symbols, note = read(tmp_path, top + ROWS, encoding)
    assert symbols == PAIRS
    assert ("(header)" in note) == bool(top)


def test_a_header_over_numbers(tmp_path):
    symbols, _ = read(tmp_path, "szorzás,eredmény\n2x3,6\n2x4,8\n2x5,10\n2x6,12")
    assert symbols[0] == ("2x3", "6")


@pytest.mark.parametrize("text", ["a1,b1\nc1,d1\n", "a1,b1,c1\nd1,e1\n"])
def test_an_unclear_table_is_doubted(tmp_path, text):
    assert "If that is right" in read(tmp_path, text)[1]


def test_the_options_settle_it(tmp_path):
    assert read(tmp_path, "a,b\nc,d", columns="symbols", header="true")[0] == [("c",), ("d",)]
    assert read(tmp_path, "a,b\nc,d", columns="faces")[0] == [("a", "b"), ("c", "d")]
    assert read(tmp_path, "word\ncat", header="false")[0] == [("word",), ("cat",)]


def test_a_workbook_names_pictures_beside_itself(tmp_path):
    (folder := tmp_path / "unit").mkdir()
    photo(1).save(folder / "dog.jpg")
    book = openpyxl.Workbook()
    for row in (["Word", "Picture"], ["dog", "dog.jpg"], [12, "🐱"]):
        book.active.append(row)
    book.save(folder / "words.xlsx")
    dog, twelve = gather(tmp_path, "unit/words.xlsx").sources
    assert (dog.faces[1].file.path, twelve.name) == (folder / "dog.jpg", "12")


def test_problems_point_at_the_line(tmp_path):
    (tmp_path / "list.txt").write_text("cat\n\ngone.png\ncat\n")
    missing, repeated = problems(tmp_path, "list.txt")
    assert (missing.line, repeated.line) == (3, 4)
    assert "line 1" in repeated.what


ANIMALS = [(english,) for english, _ in PAIRS]


def typed(line, top=""):
    rows = (line.format(n=n, en=en, es=es) for n, (en, es) in enumerate(PAIRS, 1))
    return top + "\n".join(rows)


@pytest.mark.parametrize(
    "mark",
    [
        *("{n}.", "{n}.\t", "{n}\t", "{n},", "({n}) ", "{n} - ", "•\t", "\uf0b7\t", "o\t"),
        *("☐ ", "● ", "- [ ] ", "✅ "),
    ],
)
def test_numbering_and_bullets_are_not_printed(tmp_path, mark):
    symbols, note = read(tmp_path, typed(mark + "{en}"))
    assert symbols == ANIMALS
    assert "Left out" in note


@pytest.mark.parametrize("line", ["{en}", "{n}. {en}"])
@pytest.mark.parametrize(
    "top",
    [
        *("Week 3\n", "Our spelling list\n", "Farm life\n\n", "# Farm\n", "Farm\n====\n"),
        "Name: _____\nYear 2 spellings\n\n",
    ],
)
def test_a_title_is_not_printed(tmp_path, top, line):
    symbols, note = read(tmp_path, typed(line, top))
    assert symbols == ANIMALS
    assert top.split("\n")[0].strip("# ") in note


@pytest.mark.parametrize(
    "text",
    [
        "Pets:\ncat\ndog\n\nFarm:\npig\nhen",
        "Easy\n1. cat\n2. dog\nHard\n3. pig\n4. hen",
        "a) cat\nb) dog\nc) pig\nd) hen",
        "1. cat 2. dog 3. pig 4. hen",
        "1. cat\t3. dog\n2. pig\t4. hen",
        "cat, dog, pig, hen.",
    ],
)
def test_sections_and_other_layouts(tmp_path, text):
    assert read(tmp_path, text)[0] == [("cat",), ("dog",), ("pig",), ("hen",)]


@pytest.mark.parametrize(
    "line", ["{en} - {es}", "{n}. {en} = {es}", "{en}: {es}", "{en}    {es}", "{n},{en},{es}"]
)
def test_typed_pairs_are_faces(tmp_path, line):
    assert read(tmp_path, typed(line))[0] == PAIRS


def test_a_markdown_table(tmp_path):
    top = "| English | Spanish |\n|---|:---|\n"
    assert read(tmp_path, typed("| {en} | {es} |", top))[0] == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        typed("1{n} - {n}"),
        typed("{n} {en}"),
        typed("{n}.5"),
        typed("-{en}"),
        typed("{n},000"),
        typed("{en}", "spelling bee\n"),
        typed("{en}", "Monday\n"),
        typed("Week {n}"),
        "...\n---\n.-\n-----",
    ],
)
def test_what_only_looks_like_a_mark_or_title_is_kept(tmp_path, text):
    assert read(tmp_path, text)[0] == [(line,) for line in text.split("\n")]


def test_the_options_keep_what_would_be_left_out(tmp_path):
    assert read(tmp_path, typed("{n},{en}"), columns="faces")[0][0] == ("1", "dog")
    assert read(tmp_path, typed("{en} - {es}"), columns="symbols")[0][0] == ("dog - perro",)
    assert read(tmp_path, typed("{en}", "Week 3\n"), header="false")[0][0] == ("Week 3",)


def test_numbers_beside_their_names_are_faces(tmp_path):
    assert read(tmp_path, "1,uno\n2,dos\n3,tres\n4,cuatro\n5,cinco\n6,seis")[0][0] == ("1", "uno")


def test_english_heads_any_language(tmp_path):
    assert read(tmp_path, "English,Somali\nCat,Bisad\nDog,Eey")[0][0] == ("Cat", "Bisad")


@pytest.mark.parametrize(
    ("line", "emoji", "caption"),
    [
        ("🐶 dog", "🐶", "dog"),
        ("dog🐶", "🐶", "dog"),
        ("🐶 - my dog", "🐶", "my dog"),
        ("👩‍🚒 fire fighter", "👩‍🚒", "fire fighter"),
        ("🇫🇷 France", "🇫🇷", "France"),
        ("❤️ love", "❤", "love"),
        ("👍🏽 good", "👍🏽", "good"),
    ],
)
def test_an_emoji_beside_words_is_captioned(tmp_path, line, emoji, caption):
    (tmp_path / "list.txt").write_text(f"{line}\ncat\n", encoding="utf-8")
    for entries in ("list.txt", [line, "cat"]):
        (face,) = gather(tmp_path, entries).sources[0].faces
        assert (face.file.bundled, face.caption) == (emoji, caption)
