"""Randomness as a hash of where and when, so that looking, undoing and editing re-roll nothing."""

# This is what `hashlib` gives, without the megabytes of OpenSSL that importing it loads.
from _blake2 import blake2b


def draw(seed: int, stream: str, step: object) -> float:
    """From 0 up to, but not including, 1."""
    key = f"{seed}\n{stream.casefold()}\n{step}".encode()
    return (int.from_bytes(blake2b(key, digest_size=8).digest(), "big") >> 11) / 2**53


def variant(vary: str, size: int, shown: int, seed: int, stream: str) -> int:
    """Which of `size` texts comes next, after `shown` have been."""
    if vary == "sequence":
        return min(shown, size - 1)
    if vary == "cycle":
        return shown % size
    if vary == "random":
        return int(draw(seed, stream, shown) * size)
    round, place = divmod(shown, size)
    if size == 2:
        # Never the same twice running leaves two texts no choice but to take turns.
        return _order(size, seed, stream, 0)[place]
    order = _order(size, seed, stream, round)
    # Swapping the first two leaves each round's last alone, so no earlier round is needed.
    if round and place < 2 and order[0] == _order(size, seed, stream, round - 1)[-1]:
        return order[1 - place]
    return order[place]


def _order(size: int, seed: int, stream: str, round: int) -> list[int]:
    return sorted(range(size), key=lambda index: draw(seed, stream, f"{round}.{index}"))
