"""Makes the Flask application that serves the page and answers its requests."""

import mimetypes
from collections.abc import Callable, Iterable
from functools import partial

from flask import Blueprint, Flask, Response, jsonify
from werkzeug.exceptions import HTTPException, InternalServerError

from deckgen.errors import DeckgenError, Problem
from deckgen.text import bundled_font
from deckgen.web import guard, limits
from deckgen.web.jobs import OWN_FAULT, Jobs
from deckgen.web.messages import problems_json
from deckgen.web.routes import lists, pictures, projects
from deckgen.web.routes.jobs import add_job_routes
from deckgen.web.storage.store import ProjectGone, Store


def create_app(store: Store, jobs: Jobs, on_quit: Callable[[], None] = lambda: None) -> Flask:
    # Windows takes these from its registry, where other programs leave wrong ones.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = limits.MAX_JSON_BYTES
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.before_request(guard.refuse_strangers)
    app.after_request(guard.add_headers)
    app.register_error_handler(Exception, partial(_refusal, app, store))
    app.add_url_rule("/", "page", partial(app.send_static_file, "index.html"))
    app.add_url_rule("/fonts/<any(regular, bold):weight>.ttf", "font", _font)
    api = Blueprint("api", __name__, url_prefix="/api")
    api.add_url_rule("/quit", "quit", partial(_quit, on_quit), methods=["POST"])
    for subject in (projects, pictures, lists):
        subject.add_routes(api, store)
    add_job_routes(api, store, jobs)
    app.register_blueprint(api)
    return app


def _quit(on_quit: Callable[[], None]) -> Response:
    answer = jsonify()
    answer.call_on_close(on_quit)
    return answer


def _font(weight: str) -> Response:
    """The page is set in the type that the print is."""
    data = bundled_font(bold=weight == "bold").typeface.data
    return Response(data, mimetype="font/ttf", headers={"Cache-Control": "max-age=86400"})


def _refusal(app: Flask, store: Store, error: Exception) -> tuple[Response, int]:
    problems: Iterable[Problem]
    match error:
        case DeckgenError():
            problems, status = error.problems, 422
        case ProjectGone():
            problems, status = [Problem("this deck has been deleted for good")], 409
        case HTTPException(code=413):
            problems, status = [Problem("that is too much to send at once", "Send less.")], 413
        case HTTPException() if not isinstance(error, InternalServerError):
            problems, status = [Problem(error.description or error.name)], error.code or 400
        case OSError():
            what = f"deckgen cannot use its folder `{store.home}` ({error.strerror})"
            cure = "Check that the disk has room, then start deckgen again."
            problems, status = [Problem(what, cure)], 507
        case _:
            app.logger.error("A request failed", exc_info=error)
            problems, status = [OWN_FAULT], 500
    return jsonify(problems=problems_json(problems, store.home)), status
