"""Describes the spec as a JSON Schema, for editors, the docs' reference and the web form."""

import json
import re
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from deckgen.scene import Colour
from deckgen.spec.settings import Settings


class _ForPeople(GenerateJsonSchema):
    """Describes a spec as it is written, not as it is held."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def nullable_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])

    def str_schema(self, schema: Any) -> dict[str, Any]:
        # An editor's YAML takes `12` and `true` for other types; deckgen takes them as text.
        return super().str_schema(schema) | {"type": ["string", "number", "boolean"]}

    def encode_default(self, default: Any) -> Any:
        return default.hex if isinstance(default, Colour) else super().encode_default(default)


def json_schema() -> dict[str, Any]:
    schema = Settings.model_json_schema(schema_generator=_ForPeople)
    schema = json.loads(json.dumps(schema), object_hook=_tidied)
    return {"$schema": _ForPeople.schema_dialect, **schema, "title": "deckgen spec"}


def _tidied(part: dict[str, Any]) -> dict[str, Any]:
    if isinstance(part.get("description"), str):
        part["description"] = re.sub(r"\s+", " ", part["description"])
    return {key: value for key, value in part.items() if value is not None}
