"""Joining groups that overlap."""

from collections.abc import Hashable, Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item", bound=Hashable)


def leaders(groups: Iterable[Sequence[Item]]) -> dict[Item, Item]:
    """For each item, one that stands for its group; groups that share an item are one."""
    parents: dict[Item, Item] = {}

    def leader(item: Item) -> Item:
        while parents.setdefault(item, item) != item:
            parents[item] = parents[parents[item]]
            item = parents[item]
        return item

    for group in groups:
        for item in group:
            first = leader(group[0])
            parents[leader(item)] = first
    return {item: leader(item) for item in parents}
