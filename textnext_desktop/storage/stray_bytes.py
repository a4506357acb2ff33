"""Bytes that a file's encoding cannot read. Each is held in the text as a private-use character.

Python's own way, lone surrogates, would break whatever else is given the text.
"""

import codecs
import re

_FIRST = 0xEF00
_STAND_INS = re.compile("([\uef00-\uefff]+)")
_HANDLER = "textnext-stray-bytes"


def stand_ins(strays: bytes) -> str:
    return "".join(chr(_FIRST + byte) for byte in strays)


def decode_keeping_strays(content: bytes, codec: str) -> str:
    def hold(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeDecodeError)
        return stand_ins(error.object[error.start : error.end]), error.end

    codecs.register_error(_HANDLER, hold)
    return content.decode(codec, _HANDLER)


def encode_with_strays(text: str, codec: str) -> bytes:
    """Raises UnicodeEncodeError."""
    return b"".join(
        bytes(ord(stand_in) - _FIRST for stand_in in part) if index % 2 else part.encode(codec)
        for index, part in enumerate(_STAND_INS.split(text))
    )
