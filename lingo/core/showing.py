"""The last step, once topics have their labels: which groups show, and what themes are called."""

from lingo.core.corpus import Ints
from lingo.core.groups import FEWEST_TOPICS, MOST_NAMES, Cut, Group


def shown(groups: list[Group], copies: Ints, cut: Cut, level: int = 1) -> list[Group]:
    """A group with no name of its own takes those of its largest parts."""

    def size(group: Group) -> int:
        return int(copies[group.documents].sum())

    kept = []
    for group in groups:
        if cut.min_size > 2 and size(group) < cut.min_size:
            continue
        if group.children:
            parts = shown(group.children, copies, cut, level + 1)
            if group.is_theme and len(parts) < FEWEST_TOPICS:
                kept += parts
                continue
            if not group.phrases and len(parts) >= FEWEST_TOPICS:
                largest = sorted(parts, key=size, reverse=True)
                names = [phrase for part in largest for phrase in part.phrases]
                group = group._replace(phrases=names[:MOST_NAMES])
            group = group._replace(children=parts if level < cut.depth else [])
        kept.append(group)
    return sorted(kept, key=lambda group: -round(group.score, 4))
