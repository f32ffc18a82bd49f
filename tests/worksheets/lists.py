"""Small lists such as teachers have, as the start of a spec."""

PICTURED = {"die Katze, -n": "cat", "der Apfel": "apple", "das Haus": "house", "das Buch": "book"}
UNPICTURED = {
    "obwohl": "although",
    "trotzdem": "anyway",
    "bis später": "until then",
    "außer": "except",
}
UNIT = PICTURED | UNPICTURED


def rows(*symbols):
    return "symbols:\n" + "".join(f"  - faces: {list(map(str, faces))}\n" for faces in symbols)


GERMAN = rows(*UNIT.items()) + "words: {draw: [text, picture], language: [de, en]}\n"
ONE_COLUMN = f"symbols: {list(UNIT)}\nwords: {{draw: [text, picture], language: de}}\n"
SPELLINGS = f"symbols: {list(UNPICTURED) + list(PICTURED.values())}\n"
BONDS = rows(*((n, 12 - n) for n in range(7))) + "match: {sum: 12}\n"
