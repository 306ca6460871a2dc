"""What the examples show of how well their categories were learnt."""

from collections import Counter
from collections.abc import Iterator, Sequence

from lingo.clusters.check import Check, Confusion, Doubt
from lingo.core.corpus import Ints
from lingo.documents import Document, record_name
from lingo.learning.sorting import Sorted

DOUBTED = 0.7
"""The chance of another category at which a label looks wrong."""
NOTED = 3


def check_of(found: Sorted, known: Ints, rows: Ints, cells: Ints, names: list[str]) -> Check | None:
    """`known` has the category of each row that is an example; `cells` that of each document."""
    pairs = Counter(zip(known[known >= 0].tolist(), found.homes[known >= 0].tolist(), strict=True))
    if pairs.total() < 2:
        return None
    confusions = [Confusion(names[a], names[b], n) for (a, b), n in pairs.most_common() if a != b]
    homes, chances = found.homes[rows], (found.chances * (known >= 0))[rows]
    doubted = ((cells >= 0) & (homes != cells) & (chances >= DOUBTED)).nonzero()[0].tolist()
    doubts = [
        Doubt(at, names[cells[at]], names[homes[at]], round(chances.item(at), 4))
        for at in sorted(doubted, key=lambda at: -chances[at])
    ]
    accuracy = 1 - sum(confusion.count for confusion in confusions) / pairs.total()
    return Check(pairs.total(), round(accuracy, 4), confusions, doubts)


def notes_on(check: Check, documents: Sequence[Document]) -> Iterator[str]:
    yield str(check)
    if check.confusions:
        pairs = (f"{c.label} for {c.taken_for} ({c.count:,})" for c in check.confusions[:NOTED])
        yield f"Most often mistaken: {'; '.join(pairs)}."
    if check.doubts:
        rows = "; ".join(
            f"{documents[d.position].id or record_name(documents, d.position)} "
            f"({d.label}, more like {d.suggested})"
            for d in check.doubts[:NOTED]
        )
        yield (
            f"Labels that look wrong, and were kept: {len(check.doubts):,}, such as {rows}. "
            "In CSV and XLSX, the column 'suggested' marks them all."
        )
