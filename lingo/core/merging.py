"""Joining groups, two at a time."""

from collections.abc import Iterator

import numpy as np

from lingo.core.corpus import Floats


def joins(links: Floats, weights: Floats, power: float) -> Iterator[tuple[int, int, float]]:
    """The group that stays, the one that it takes in, and their gain; the highest gain first.

    A gain is the `links` between two groups over this `power` of the product of their `weights`.
    """
    links, weights, count = links.copy(), weights.copy(), len(weights)
    links.flat[:: count + 1] = -np.inf
    scales = weights**-power
    gains = links * scales * scales[:, None]
    for _ in range(count - 1):
        kept, gone = divmod(int(gains.argmax()), count)
        yield kept, gone, gains.item(kept, gone)
        weights[kept] += weights[gone]
        scales[kept] = weights.item(kept) ** -power
        row = links[kept] + links[gone]
        links[kept] = links[:, kept] = row
        gains[kept] = gains[:, kept] = row * scales * scales[kept]
        links[:, gone] = gains[gone] = gains[:, gone] = -np.inf
