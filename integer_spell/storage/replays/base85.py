"""Base 85, as `base64.b85decode` reads it. The standard encoder is slow, and keeps a table of 0.4 MB."""

from string import ascii_lowercase, ascii_uppercase, digits

import numpy as np

_ALPHABET = digits + ascii_uppercase + ascii_lowercase + "!#$%&()*+-;<=>?@^_`{|}~"
_DIGITS = np.frombuffer(_ALPHABET.encode(), np.uint8)
_PLACES = np.uint32(85) ** np.arange(4, -1, -1, dtype=np.uint32)


def in_base_85(content: bytes) -> str:
    padding = -len(content) % 4
    words = np.frombuffer(content + bytes(padding), ">u4")
    text = _DIGITS[words[:, None] // _PLACES % 85].tobytes().decode()
    return text[: len(text) - padding]
