"""Makes names that came from a browser or a zip safe on every system.

Saved word lists find their pictures by these names, so the rules must not change. pathvalidate has
other rules, and also passes `..` and cuts the suffix off a long name.
"""

import os
import re
import unicodedata

from deckgen.inputs.zips import DEVICE_NAME

_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f-\x9f\ud800-\udfff]')
_LONGEST_STEM_BYTES = 150
_LONGEST_SUFFIX = 10


def file_name(given: str) -> str:
    """Keeps what it can, since a picture's stem is its name in the guide."""
    last = re.split(r"[/\\]", unicodedata.normalize("NFC", given))[-1]
    stem, suffix = os.path.splitext(_FORBIDDEN.sub("_", last).strip(" ."))
    return _stem(stem, "file") + suffix[:_LONGEST_SUFFIX]


def project_name(given: str) -> str:
    """The stem of the spec, and so of every file that it builds."""
    plain = _FORBIDDEN.sub("-", unicodedata.normalize("NFC", given))
    return _stem(re.sub(r"(\.ya?ml|[ .])+$", "", plain), "deck")


def _stem(stem: str, otherwise: str) -> str:
    short = stem.encode("utf-8")[:_LONGEST_STEM_BYTES].decode("utf-8", "ignore").strip(" .")
    return f"_{short}" if DEVICE_NAME.match(short) else short or otherwise
