import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from deckgen import DeckgenError
from deckgen.outputs.file import File
from deckgen.pipeline.save import check_output, save


def put(folder, files, name="d", **options):
    planned = [
        File(name, content if callable(content) else lambda content=content: content)
        for name, content in files.items()
    ]
    return save(planned, folder, name, {"generator": "deckgen"}, **options)


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


FIRST = {
    "d-cards.pdf": b"one",
    "d-svg/card-01.svg": b"a",
    "d-svg/card-02.svg": b"b",
    "d-png/card-01.png": b"c",
}
SECOND = {"d-cards.pdf": b"two", "d-svg/card-01.svg": b"z", "d-guide.pdf": b"new"}


def test_stale_files_go_and_the_users_stay(tmp_path):
    put(tmp_path, FIRST)
    (tmp_path / "d-svg/card-99.svg").write_bytes(b"mine")
    put(tmp_path, SECOND)
    left = contents(tmp_path)
    assert json.loads(left.pop("d.json"))["files"] == [*SECOND, "d.json"]
    assert left == SECOND | {"d-svg": False, "d-svg/card-99.svg": b"mine"}


def test_an_edited_file_is_no_longer_ours_to_delete(tmp_path):
    put(tmp_path, FIRST)
    (tmp_path / "d-svg/card-02.svg").write_bytes(b"edited")
    put(tmp_path, SECOND)
    assert (tmp_path / "d-svg/card-02.svg").read_bytes() == b"edited"


@pytest.mark.parametrize("name", ["d-guide.pdf", "d-cards.pdf", "d.json"])
def test_a_users_file_is_never_replaced(tmp_path, name):
    put(tmp_path, FIRST)
    (tmp_path / name).write_bytes(b"{}")
    before = contents(tmp_path)
    with pytest.raises(DeckgenError, match=f"{name}: deckgen did not write this file"):
        put(tmp_path, SECOND)
    assert contents(tmp_path) == before


def test_a_record_cannot_have_files_outside_the_folder_deleted(tmp_path):
    output = tmp_path / "out"
    put(output, FIRST)
    (tmp_path / "precious").write_bytes(b"one")
    record = json.loads((output / "d.json").read_text())
    for name in ("../precious", "d-svg/../../precious", str(tmp_path / "precious")):
        record["checksums"][name] = record["checksums"]["d-cards.pdf"]
    (output / "d.json").write_text(json.dumps(record))
    put(output, SECOND)
    assert (tmp_path / "precious").exists()


def test_an_interrupted_build_changes_nothing(tmp_path):
    def interrupt():
        raise KeyboardInterrupt

    put(tmp_path, FIRST)
    before = contents(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        put(tmp_path, SECOND | {"d-box.pdf": interrupt})
    assert contents(tmp_path) == before


@pytest.mark.parametrize("locked", ["d.json", "new/d.json"])
def test_a_locked_file_is_named_and_undoes_the_whole_swap(tmp_path, monkeypatch, locked):
    def replace(source, target, real=os.replace):
        if source == tmp_path / locked or source.match(f".deckgen-*/{locked}"):
            raise PermissionError(13, "Access is denied", str(source), None, str(target))
        real(source, target)

    put(tmp_path, FIRST)
    (tmp_path / "d-guide.pdf").write_bytes(b"mine")
    before = contents(tmp_path)
    monkeypatch.setattr(os, "replace", replace)
    with pytest.raises(DeckgenError, match="cannot be written: Access is denied") as refusal:
        put(tmp_path, SECOND, move_aside=True)
    assert refusal.value.problems[0].file == str(tmp_path / "d.json")
    assert contents(tmp_path) == before


@pytest.mark.skipif(os.name != "nt", reason="only Windows locks a file that is open")
def test_a_pdf_that_is_open_in_a_viewer_is_named(tmp_path):
    put(tmp_path, FIRST)
    before = contents(tmp_path)
    with (tmp_path / "d-cards.pdf").open("rb"), pytest.raises(DeckgenError, match=r"d-cards\.pdf"):
        put(tmp_path, SECOND)
    assert contents(tmp_path) == before


def test_a_name_may_change_its_case(tmp_path):
    put(tmp_path, FIRST)
    if not (tmp_path / "D.json").exists():
        pytest.skip("this disk tells cases apart")
    renamed = {name.capitalize(): content for name, content in SECOND.items()}
    put(tmp_path, renamed, name="D")
    assert set(contents(tmp_path)) == {*renamed, "D-svg", "D.json"}


def test_files_are_staged_in_a_folder_as_open_to_colleagues_as_any_other(tmp_path):
    def mode():
        (hidden,) = filter(Path.is_dir, tmp_path.glob(".deckgen-*"))
        return b"%o" % hidden.stat().st_mode

    (tmp_path / "usual").mkdir()
    put(tmp_path, {"d-cards.pdf": b"one", "d-mode": mode})
    assert contents(tmp_path)["d-mode"] == b"%o" % (tmp_path / "usual").stat().st_mode


@pytest.mark.parametrize(
    ("mine", "kept_as"),
    [
        ("d-cards.pdf", "d-cards (kept {}).pdf"),
        ("d-svg/card-01.svg", "d-svg/card-01 (kept {}).svg"),
        ("d.json", "d (kept {}).json"),
    ],
)
def test_a_file_in_the_way_can_be_moved_aside_again_and_again(tmp_path, mine, kept_as):
    for number in (1, 2):
        put(tmp_path, SECOND)
        (tmp_path / mine).write_bytes(b"mine %d" % number)
        with pytest.raises(DeckgenError, match="--move-aside"):
            put(tmp_path, SECOND)
        moved, _ = put(tmp_path, SECOND, move_aside=True)
        assert moved == [tmp_path / kept_as.format(number)]
    kept = {kept_as.format(number): b"mine %d" % number for number in (1, 2)}
    assert contents(tmp_path).items() >= (SECOND | kept).items()


def test_a_file_where_a_folder_goes_and_a_folder_where_a_file_goes_are_moved_aside(tmp_path):
    (tmp_path / "d-svg").write_bytes(b"a file")
    (tmp_path / "d-cards.pdf").mkdir()
    (tmp_path / "d-cards.pdf/notes").write_bytes(b"in a folder")
    put(tmp_path, SECOND, move_aside=True)
    kept = {"d-svg (kept 1)": b"a file", "d-cards (kept 1).pdf/notes": b"in a folder"}
    assert contents(tmp_path).items() >= (SECOND | kept).items()


# For each folder, a thread that stops for good at another step. One kill then ends them all.
STALLED = """
import os, sys, threading
from pathlib import Path
from tests.pipeline.test_save import SECOND, put

steps, stalled = threading.local(), threading.Semaphore(0)

def stall(event, _):
    if event in ("os.rename", "os.remove", "os.rmdir"):
        steps.left -= 1
        if steps.left < 0:
            stalled.release()
            threading.Event().wait()

def build(folder):
    steps.left = int(folder.name)
    put(folder, SECOND)
    stalled.release()

sys.addaudithook(stall)
for folder in sys.argv[1:]:
    threading.Thread(target=build, args=[Path(folder)]).start()
    stalled.acquire()
print("stalled", flush=True)
"""


def kill_builds(folders, meanwhile=lambda: None):
    command = [sys.executable, "-c", STALLED, *folders]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as child:
        try:
            assert child.stdout.readline()
            meanwhile()
        finally:
            child.kill()


def test_a_kill_at_any_step_leaves_one_whole_build_and_the_next_just_works(tmp_path):
    put(tmp_path / "first", FIRST)
    put(tmp_path / "second", SECOND)
    whole = [contents(tmp_path / "first"), contents(tmp_path / "second")]
    folders = [tmp_path / str(step) for step in range(32)]
    for folder in folders:
        put(folder, FIRST)
    kill_builds(folders)
    assert contents(folders[-1]) == whole[1]  # so every step was tried
    kill_builds(folders[3:8])  # these die again, as they clear up
    outcomes = set()
    for folder in folders:
        check_output(folder, "d")
        outcomes.add(whole.index(contents(folder)))
        put(folder, FIRST)
        assert contents(folder) == whole[0]
    assert outcomes == {0, 1}


def test_a_running_build_is_left_alone_and_so_is_an_edit_made_after_a_kill(tmp_path):
    def check_that_it_is_left_alone():
        check_output(folder, "d")
        assert (folder / "d-cards.pdf").read_bytes() == b"two"
        assert not (folder / "d.json").exists()

    folder = tmp_path / "7"
    put(folder, FIRST)
    kill_builds([folder], check_that_it_is_left_alone)
    (folder / "d-cards.pdf").write_bytes(b"edited")
    with pytest.raises(DeckgenError, match="--move-aside"):
        put(folder, SECOND)
    assert (folder / "d-cards.pdf").read_bytes() == b"edited"


def test_a_reprint_keeps_the_earlier_files_on_record(tmp_path):
    put(tmp_path, FIRST)
    put(tmp_path, {"d-reprint.pdf": b"again"}, keep_earlier=True)
    assert set(contents(tmp_path)) >= {*FIRST, "d-reprint.pdf"}
    put(tmp_path, SECOND)
    assert set(contents(tmp_path)) == {*SECOND, "d-svg", "d.json"}
