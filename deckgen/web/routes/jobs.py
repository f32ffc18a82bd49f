"""Answers the requests that start, follow and cancel previews and builds, and fetch their files."""

import shutil
import threading
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, send_file

from deckgen.pipeline.build import parse_formats, plan_into, run
from deckgen.pipeline.plans import GamePlan
from deckgen.pipeline.record import record_name
from deckgen.pipeline.reporter import Reporter
from deckgen.spec.card import CardLayout
from deckgen.spec.reader import Spec
from deckgen.staging import checksum
from deckgen.web.jobs import Job, Jobs
from deckgen.web.messages import messages_json, naming_deck, page_words, problems_json
from deckgen.web.previews.cards import arranged_card, card_previews, play_preview, sheet_previews
from deckgen.web.previews.finishing import SUBJECTS, finishing_previews
from deckgen.web.previews.thumbnails import ART_CACHE
from deckgen.web.routes.transfers import checked, sent_json, sent_project, zip_response
from deckgen.web.storage.project import Project
from deckgen.web.storage.store import Store

_PART = "<any(cards, worksheets):part>"
_POLL_SECONDS = 0.25
_BUILDING = threading.Lock()  # a cancelled build may still be tidying its folder


def add_job_routes(api: Blueprint, store: Store, jobs: Jobs) -> None:
    def spec_of(project_id: str, part: str, project: Project) -> Spec:
        files = store.files(project_id)
        chosen = project.cards_part() if part == "cards" else project.worksheets_part(files)
        return chosen.spec(files)

    def find(job_id: str) -> Job:
        return jobs.find(job_id) or abort(404, "that job is over: try again")

    @api.post("/projects/<project_id>/previews/<any(cards, play, worksheets):part>")
    def preview(project_id: str, part: str) -> dict[str, Any]:
        project, wanted = sent_project(), sent_json().get("cards", [])
        named = naming_deck(project)
        if part == "worksheets":
            spec = spec_of(project_id, part, project.open_worksheets())
            return {"job": jobs.start(named(partial(sheet_previews, spec))).id}
        if not (isinstance(wanted, list) and all(isinstance(index, int) for index in wanted)):
            abort(400, "cards are given by number")
        spec = spec_of(project_id, "cards", project)
        draw = play_preview if part == "play" else card_previews
        return {"job": jobs.start(named(partial(draw, spec, project.deck, wanted))).id}

    @api.post("/projects/<project_id>/arrangements")
    def arrange(project_id: str) -> dict[str, Any]:
        spec = spec_of(project_id, "cards", sent_project().open_deck())
        if not isinstance(number := sent_json().get("number"), int):
            abort(400, "cards are given by number")
        own = checked(CardLayout, sent_json().get("own"), "that is no place for a symbol")
        return {"job": jobs.start(partial(arranged_card, spec, number, own)).id}

    @api.post(f"/projects/<project_id>/finishing/<any({', '.join(SUBJECTS)}):subject>")
    def finishing(project_id: str, subject: str) -> dict[str, Any]:
        spec = spec_of(project_id, "cards", sent_project().without_reprint())
        return {"job": jobs.start(partial(finishing_previews, spec, subject)).id}

    @api.post(f"/projects/<project_id>/builds/{_PART}")
    def build(project_id: str, part: str) -> dict[str, Any]:
        project, output = sent_project(), store.output(project_id) / part
        spec = spec_of(project_id, part, project)
        # A new title renames the files, but lost cards belong with the last download.
        if any(deck.print.lost_cards for deck in spec.settings.game):
            with suppress(FileNotFoundError):
                spec = replace(spec, name=_last_name(output).read_text(encoding="utf-8"))
        formats = parse_formats(str(sent_json().get("formats", "pdf")))
        is_whole = part != "cards" or bool(sent_json().get("whole"))
        return {"job": jobs.start(partial(_build, spec, output, store.home, formats, is_whole)).id}

    @api.post("/projects/<project_id>/printed/<job_id>")
    def printed(project_id: str, job_id: str) -> dict[str, Any]:
        """Keeps each deck's record from that build among the project's files, for `printed`."""
        output, paths = store.output(project_id) / "cards", []
        for name, digest in (find(job_id).result or {}).get("records", {}).items():
            if checksum(output, name) != digest:
                abort(404, "the deck has been built again since: download it once more")
            paths.append(f"printed/{digest[:12]}.json")
            (store.files(project_id) / "printed").mkdir(parents=True, exist_ok=True)
            shutil.copyfile(output / name, store.files(project_id) / paths[-1])
        return {"printed": paths}

    @api.get("/jobs/<job_id>")
    def follow(job_id: str) -> dict[str, Any]:
        job = find(job_id)
        if not job.finished.wait(_POLL_SECONDS):
            return dict(zip(("stage", "done", "total"), job.progress, strict=True))
        return {
            "finished": True,
            "result": job.result,
            "problems": problems_json(job.problems, store.home),
            **messages_json(job.messages, store.home),
        }

    @api.delete("/jobs/<job_id>")
    def cancel(job_id: str) -> dict[str, Any]:
        find(job_id).cancelled = True
        return {}

    @api.get(f"/projects/<project_id>/builds/{_PART}/<job_id>/<path:name>")
    def built_file(project_id: str, part: str, job_id: str, name: str) -> Response:
        output, result = store.output(project_id) / part, find(job_id).result or {}
        names = [file["name"] for file in result.get("files", ())]
        folder = name.removesuffix(".zip") + "/"
        if zipped := sorted(n for n in names if name == result["zip"] or n.startswith(folder)):
            return zip_response(name, {each: output / each for each in zipped})
        if name not in names or not (output / name).is_file():
            abort(404, "that file is gone: download again")
        return send_file(output / name, as_attachment=True)


def _last_name(output: Path) -> Path:
    """The file that says what the last download in that folder was called."""
    return output.with_suffix(".txt")


def _build(
    spec: Spec,
    output: Path,
    home: Path,
    formats: frozenset[str],
    is_whole: bool,
    reporter: Reporter,
) -> dict[str, Any]:
    with _BUILDING:
        planned = plan_into(output, spec, formats, reporter, move_aside=True)
        changed = _changed_count(planned)
        planned = _changed_alone(planned) if changed and not is_whole else planned
        shown = set(reporter.messages)  # `notes` holds only what the plan did not say
        built = run(planned, output, reporter, ART_CACHE, move_aside=True, guard_record=False)
        _last_name(output).write_text(spec.name, encoding="utf-8")
        names = [] if planned.is_reprint else [record_name(deck.name) for deck in planned.decks]
        records = {name: checksum(output, name) for name in names}
    files = [{"name": f.name, "about": page_words(f.about), "group": f.group} for f in built]
    notes = messages_json((m for m in reporter.messages if m not in shown), home)["notes"]
    result = {"files": files, "zip": f"{spec.name}-print.zip", "notes": notes}
    return result | {"records": records, "changed": changed}


def _changed_count(game: GamePlan) -> int:
    """How many cards differ from the printed game; 0 unless those could be printed alone."""
    if any(deck.section.only for deck in game.decks):
        return 0
    sizes = [len(deck.choice.design.cards) for deck in game.decks]
    pairs = zip(game.decks, sizes, strict=True)
    changed = sum(len(deck.revision.changed) if deck.revision else size for deck, size in pairs)
    return changed if changed < sum(sizes) else 0


def _changed_alone(game: GamePlan) -> GamePlan:
    decks = (
        replace(deck, section=deck.section.model_copy(update={"only": "changed"}))
        if deck.revision
        else deck
        for deck in game.decks
    )
    return replace(game, decks=tuple(decks))
