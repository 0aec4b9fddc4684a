"""The name that a piece of content is kept under."""

from hashlib import sha256
from typing import Annotated

from msgspec import Meta

Digest = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]


def digest_of(content: bytes) -> str:
    return sha256(content).hexdigest()[:32]
