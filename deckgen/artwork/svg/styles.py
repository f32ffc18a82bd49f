"""Rewrites the CSS that browsers read, and the renderer would draw in black, as older CSS."""

import re
from xml.etree.ElementTree import Element

_ARGUMENT = r"(?:[^(),]|\((?:[^()]|\([^()]*\))*\))*"
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_LIGHT_OR_DARK = re.compile(rf"light-dark\(({_ARGUMENT}),{_ARGUMENT}\)")
_DARK_RULES = re.compile(r"@media[^{}@]*color-scheme\s*:\s*dark[^{}@]*\{(?:[^{}]|\{[^{}]*\})*\}")
_SPACED = re.compile(
    r"\b(rgb|hsl)a?\(\s*([\d.%]+)(?:deg)?\s+([\d.%]+)\s+([\d.%]+)\s*(?:/\s*([\d.]+)(%?)\s*)?\)"
)
_NEW_COLOUR = r"(?:color|color-mix|hwb|(?:ok)?l(?:ab|ch))\("
_NEW_DECLARATION = re.compile(rf"(?<![\w-])([\w-]+)\s*:\s*({_NEW_COLOUR}[^;}}]*)")
_COLOURED = ("fill", "stroke", "color", "stop-color", "flood-color")


def simplify_styles(root: Element) -> list[str]:
    """As on a light page. Returns the colours that it cannot read, and that have no stand-in."""
    sheets = [element for element in root.iter() if element.tag == "style"]
    for sheet in sheets:
        sheet.text = _DARK_RULES.sub("", sheet.text or "")
    styles = [f"{e.text if e.tag == 'style' else ''};{e.get('style', '')}" for e in root.iter()]
    values = dict(re.findall(r"(--[\w-]{1,80})\s*:\s*([^;}]{1,80})", ";".join(styles)))
    unread: list[str] = []

    def simple(text: str, element: Element) -> str:
        def dropped(new: re.Match[str]) -> str:
            """Figma writes a plain colour before each wide-gamut one, for older programs."""
            earlier = new.string[: new.start()].rpartition("{")[2]
            has_stand_in = new[1] in element.attrib or f"{new[1]}:" in earlier
            unread.extend([new[2]] * (new[1] in _COLOURED and not has_stand_in))
            return ""

        text = _VARIABLE.sub(lambda m: str(values.get(m[1], m[2] or "inherit")).strip(), text)
        text = _LIGHT_OR_DARK.sub(lambda m: m[1].strip(), text)
        return _NEW_DECLARATION.sub(dropped, _SPACED.sub(_with_commas, text))

    for element in root.iter():
        for name, value in element.items():
            element.set(name, simple(value, element) if "(" in value else value)
        given = (element.get(name, "") for name in _COLOURED)
        unread += [colour for colour in given if re.match(_NEW_COLOUR, colour)]
    for sheet in sheets:
        sheet.text = simple(sheet.text or "", sheet)
    return unread


def _with_commas(colour: re.Match[str]) -> str:
    levels = ",".join(colour.group(2, 3, 4))
    if not colour[5]:
        return f"{colour[1]}({levels})"
    return f"{colour[1]}a({levels},{float(colour[5]) / (100 if colour[6] else 1)})"
