"""Chooses the font for the user's words and titles, and checks that it can draw the titles."""

import re
from collections.abc import Sequence

from deckgen.artwork.reading.sources import SymbolSource
from deckgen.errors import Problem, Problems
from deckgen.files import FileScope
from deckgen.messages import note, worded
from deckgen.pipeline.reporter import Reporter
from deckgen.spec.reader import Spec
from deckgen.spec.settings import MAX_TITLE
from deckgen.text import Font, Style, bundled_font, load_font, missing_characters, shape
from deckgen.text.fonts import school_font
from deckgen.text.installed import EAST_ASIAN, installed_fonts, script_of

_INSTALL = worded(
    "Install Noto Sans CJK (on Debian and Ubuntu, the package fonts-noto-cjk), "
    "or set {font} to a file that has these characters."
)


def title_and_font(
    spec: Spec, sources: Sequence[SymbolSource], reporter: Reporter, problems: Problems
) -> tuple[str, Font | None]:
    settings, font = spec.settings, None
    with problems.collect("font"):
        font = _named_font(settings.font, spec.scope) if settings.font else None
    titles = {
        "title": settings.title or "",
        "match.say": settings.match.say or "",
        "print.back_text": settings.print.back_text or "",
        **{f"worksheets.{i}.title": s.title or "" for i, s in enumerate(settings.worksheets)},
    }
    needed = " ".join([*titles.values(), *(f.lettering for s in sources for f in s.faces)])
    # Names that come from files are printed if they can be, and are no reason to fail a build.
    names = {side.heading for s in sources for face in s.faces for side in face.sides}
    names |= {"" if settings.title else spec.name, *(source.name for source in sources)}
    wanted = " ".join([needed, *sorted(names)])
    if lacking := _east_asian_lacking(wanted, font):
        language = next((c for c in settings.words.language if c in ("ja", "ko", "zh")), None)
        script = script_of(wanted, language)
        if found := installed_fonts(lacking, script):
            font = (font or bundled_font(bold=True)).backed_by(found)
            used = " and ".join(each.typeface.name for each in found)
            reporter.say(note(f"The {script.name} is set in {used}, from this computer.", "font"))
        if lacking := _east_asian_lacking(needed, font):
            what = f"no installed font has the {script.name} characters `{lacking[:12]}`"
            problems.add(Problem(what, _INSTALL, key="font"))
    fonts = Style(bold=True, fallback=font).fonts
    for key, title in titles.items():
        with problems.collect(key):
            shape(title.translate(dict.fromkeys(map(ord, lacking))), fonts)
    return titles["title"].strip() or _title_from(spec.name, fonts), font


def _named_font(written: str, scope: FileScope) -> Font:
    file = scope.find(written)
    if written.strip().lower() == "school" and not (file and file.is_file()):
        return school_font(bold=True)
    return load_font(scope.resolve(written))


def _east_asian_lacking(text: str, font: Font | None) -> str:
    if not EAST_ASIAN.search(text):
        return ""
    missing = missing_characters(text, Style(fallback=font).fonts)
    return "".join(filter(EAST_ASIAN.match, missing))


def _title_from(name: str, fonts: Sequence[Font]) -> str:
    """`holiday-photos` is "Holiday photos"."""
    unprintable = missing_characters(name, fonts)
    words = re.sub(r"[\s_-]+", " ", "".join(c for c in name if c not in unprintable)).strip()
    return (words[:1].upper() + words[1:MAX_TITLE]) or "deckgen"
