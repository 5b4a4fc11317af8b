"""Makes one valid input for a route from its OpenAPI schema, its serializer or its form.

Schemathesis and Hypothesis would make more varied ones, but would have to be installed into the
project's environment. One valid input is enough, since the variants are made by editing it.
"""

from __future__ import annotations

from contextlib import suppress

from codecraft_frameworks import Fields, Untyped

MAX_DEPTH = 4
BY_FORMAT: dict[str, object] = {
    "email": "someone@example.com",
    "date-time": "2020-01-02T03:04:05Z",
    "date": "2020-01-02",
    "time": "03:04:05",
    "uuid": "00000000-0000-4000-8000-000000000000",
    "uri": "https://example.com/",
}
BY_TYPE: dict[str, object] = {"integer": 1, "number": 1.5, "boolean": True}
#: By a part of a Django or DRF field's class name. The first that fits applies.
BY_FIELD: dict[str, object] = {
    "Email": BY_FORMAT["email"],
    "DateTime": BY_FORMAT["date-time"],
    "Date": BY_FORMAT["date"],
    "Time": BY_FORMAT["time"],
    "UUID": BY_FORMAT["uuid"],
    "URL": BY_FORMAT["uri"],
    "Boolean": True,
    "Many": [],
    "Multiple": [],
    "List": [],
    "JSON": {},
    "Dict": {},
    **dict.fromkeys(("Integer", "Float", "Decimal", "Related", "ModelChoice"), 1),
}


def resolve(schema: Fields, document: Fields) -> Fields:
    """Follows references, and takes the first alternative that is not null."""
    for _ in range(MAX_DEPTH):
        choices = schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf") or []
        if "$ref" in schema:
            schema = document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
        elif choices:
            schema = next((it for it in choices if it.get("type") != "null"), {})
    return schema


def example_of(schema: Fields, document: Fields, depth: int = 0) -> object:
    schema = resolve(schema, document)
    given = schema.get("enum") or schema.get("examples")
    if isinstance(given, list):
        return given[0]
    is_deep = depth >= MAX_DEPTH
    if schema.get("type") == "array":
        return [] if is_deep else [example_of(schema.get("items", {}), document, depth + 1)]
    if schema.get("type") == "object":
        members = {} if is_deep else schema.get("properties", {})
        return {name: example_of(it, document, depth + 1) for name, it in members.items()}
    text = "example".ljust(schema.get("minLength", 0), "1")[: schema.get("maxLength")]
    usual = BY_FORMAT.get(schema.get("format", "")) or BY_TYPE.get(schema.get("type", ""), text)
    return int(schema["minimum"]) if schema.get("minimum", 0) > 1 else usual


def examples_of_operation(document: Fields, path: str, method: str) -> Fields:
    examples: Fields = {"query": {}, "requiredQuery": [], "parameters": {}}
    with suppress(Exception):
        operation = document["paths"][path][method.lower()]
        for it in operation.get("parameters", ()):
            name, schema = it["name"], resolve(it["schema"], document)
            if it["in"] == "query":
                examples["query"][name] = example_of(schema, document)
                examples["requiredQuery"] += [name] if it.get("required") else []
            elif it["in"] == "path" and schema.get("format") == "uuid":
                examples["parameters"][name] = "uuid"
            elif it["in"] == "path" and schema.get("type") == "integer":
                examples["parameters"][name] = "number"
        media_type, content = next(iter(operation["requestBody"]["content"].items()))
        value = example_of(content["schema"], document)
        examples["body"] = {"format": "json" if "json" in media_type else "form", "value": value}
    return examples


def example_of_field(field: Untyped) -> object:
    kind = type(field).__name__
    # The choices of a relation are rows, and reading them is a query.
    if kind in ("ChoiceField", "TypedChoiceField"):
        return next((key for key in dict(field.choices) if key != ""), "")
    return next((value for part, value in BY_FIELD.items() if part in kind), "example")


def example_of_fields(view: Untyped) -> Fields:
    """For a DRF view with a serializer, or a Django view with a form."""
    with suppress(Exception):
        fields = view.serializer_class().fields.items()
        value = {name: example_of_field(it) for name, it in fields if not it.read_only}
        return {"body": {"format": "json", "value": value}}
    with suppress(Exception):
        value = {name: example_of_field(it) for name, it in view.form_class.base_fields.items()}
        return {"body": {"format": "form", "value": value}}
    return {}
