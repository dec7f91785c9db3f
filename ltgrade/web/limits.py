"""How much may be sent, and how often. Rates are for each link, since a class may share one address."""

import threading
import time
from collections.abc import Callable

MAX_UPLOAD_BYTES = 10_000_000
MAX_FORM_BYTES = 1_000_000
REQUESTS_A_MINUTE = 600  # for each link; reading answers as they are typed takes at most 200
SECONDS_A_REQUEST = 0.02  # of CPU; a slower request counts as several
HANDINS_A_MINUTE = 20  # for each link
DRAFTS_A_MINUTE = 120  # for each link; a page saves at most 40 times
WRONG_LINKS_A_MINUTE = 120  # for each address; good links from that address still work

_MOST_KEYS = 50_000


class RateLimit:
    """A token bucket for each key: a minute's allowance at once, refilled evenly."""

    def __init__(self, a_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self.a_minute, self._clock = a_minute, clock
        self._buckets: dict[str, tuple[float, float]] = {}  # what was left, and when; stalest first
        self._lock = threading.Lock()

    def wait(self, key: str) -> float:
        """Takes a turn and returns 0, or returns the seconds until there is one."""
        with self._lock:
            left = self._spend(key, 0)
            if left < 1:
                return (1 - left) * 60 / self.a_minute
            self._spend(key, 1)
            return 0

    def charge(self, key: str, turns: float) -> None:
        with self._lock:
            self._spend(key, turns)

    def _spend(self, key: str, turns: float) -> float:
        now = self._clock()
        left, then = self._buckets.pop(key, (self.a_minute, now))
        left = min(self.a_minute, left + (now - then) * self.a_minute / 60) - turns
        self._buckets[key] = (left, now)
        if len(self._buckets) > _MOST_KEYS:
            del self._buckets[next(iter(self._buckets))]
        return left
