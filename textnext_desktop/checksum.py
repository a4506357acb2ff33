"""The checksum of a file that is too large to hold in memory twice."""

import zlib
from typing import BinaryIO


def checksum_of(file: BinaryIO) -> int:
    """The CRC-32 of all that is left to read."""
    checksum = 0
    while piece := file.read(1 << 20):
        checksum = zlib.crc32(piece, checksum)
    return checksum
