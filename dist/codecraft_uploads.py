"""Reads the files that a test uploads, in any of the forms that test clients take."""

from __future__ import annotations

from pathlib import PurePath

from codecraft_frameworks import Fields, Untyped

#: A file's content is written into the test, so a longer one is left out.
MAX_BYTES = 4000


def is_upload(value: object) -> bool:
    parts = value if isinstance(value, tuple) else (value,)
    return any(hasattr(it, "read") for it in parts)


def describe_uploads(files: Fields) -> Fields:
    described = {field: describe_upload(value) for field, value in files.items()}
    return {field: it for field, it in described.items() if len(it["content"]) <= MAX_BYTES}


def describe_upload(value: Untyped) -> dict[str, str]:
    parts = value if isinstance(value, tuple) else (value,)
    # Werkzeug has the name after the stream, and httpx has it before the content.
    source, *rest = parts if is_upload(parts[0]) or len(parts) == 1 else (parts[1], *parts[::2])
    own_name = getattr(source, "filename", None) or getattr(source, "name", None)
    name, content_type, *_ = *rest, None, None
    return {
        "name": PurePath(str(name or own_name or "upload")).name,
        "contentType": content_type or getattr(source, "content_type", None) or "",
        "content": read_content(source).decode("latin-1"),
    }


def read_content(source: Untyped) -> bytes:
    """Leaves a stream where it was, since the test's own request has yet to read it."""
    content = source
    if hasattr(source, "read"):
        position = source.tell()
        content = source.read(MAX_BYTES + 1)
        source.seek(position)
    return content.encode() if isinstance(content, str) else bytes(content)
