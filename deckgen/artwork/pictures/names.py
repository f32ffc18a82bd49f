"""Tells a file name that a camera or an app made from one that a person chose."""

import re

_AUTOMATIC = (
    r"^[A-Z0-9_]{4}\d{4}(?!\d)",  # the cameras' standard: IMG_4101, DSCN0042, P1010001, _MG_0007
    r"(?i:(?<![a-z])(img|dsc[a-z]?|pxl|mvimg|gopr|dji|pict|imgp|cimg)[-_ ]?e?\d{3})",
    r"(\d\D*){9}|\d{8}|\d{4}[-_.]\d\d[-_.]\d\d",  # a date and time, or a serial number
    r"(?i:^(?=.*\d)[0-9a-f-]{16})",  # a UUID or a hash
    r"(?i:^(img|image|photo|picture|pic|foto|bild|scan|screenshot|download)s?[-_ (]*\d+\)?$)",
    r"(?i:^(images?|unnamed|untitled|fullsizerender)[\W_\d]*$)",
)


def is_automatic_name(stem: str) -> bool:
    return any(re.search(pattern, stem) for pattern in _AUTOMATIC)
