"""How long to wait before asking a busy server again."""

import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz

RETRIES = 5
LONGEST_WAIT_SECONDS = 360
"""In all, for one file. Hugging Face counts requests in spans of five minutes."""
_SPENT_LIMIT = re.compile(r"\br\s*=\s*0\s*;\s*t\s*=\s*(\d{1,9})")


def seconds_to_wait(headers: Mapping[str, str], retries: int) -> float:
    """What the server asks for, but at least 1, 2, 4… seconds as the retries mount."""
    return max(_asked_for(headers), float(2**retries))


def _asked_for(headers: Mapping[str, str]) -> float:
    """Retry-After holds seconds or a date. Hugging Face sends RateLimit in its place."""
    retry_after = headers.get("Retry-After", "")
    with suppress(ValueError, OverflowError):
        if date := parsedate_tz(retry_after):
            # The server's own clock, since this computer's may be wrong.
            now = parsedate_tz(headers.get("Date", ""))
            return mktime_tz(date) - (mktime_tz(now) if now else time.time())
        return float(int(retry_after))
    limit = _SPENT_LIMIT.search(headers.get("RateLimit", ""))
    return int(limit[1]) if limit else 0
