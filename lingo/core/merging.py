"""Joining groups, two at a time."""

from collections.abc import Iterator

import numpy as np

from lingo.core.corpus import Floats

MOST_JOINED = 400
"""Joining takes cubic time."""


def joins(links: Floats, weights: Floats, power: float) -> Iterator[tuple[int, int, float]]:
    """The group that stays, the one that it takes in, and their gain; the highest gain first.

    A gain is the `links` between two groups over this `power` of the product of their `weights`.
    """
    count, scales, sizes = len(weights), weights**-power, weights.tolist()
    gains = links * scales * scales[:, None]
    gains.flat[:: count + 1] = -np.inf
    for _ in range(count - 1):
        kept, gone = divmod(int(gains.argmax()), count)
        yield kept, gone, gains.item(kept, gone)
        size, row = sizes[kept] + sizes[gone], gains[kept]
        row *= (sizes[kept] / size) ** power
        row += gains[gone] * (sizes[gone] / size) ** power
        gains[:, kept], sizes[kept] = row, size
        gains[gone] = gains[:, gone] = -np.inf
