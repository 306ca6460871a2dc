"""Documents in the parcels that are sent to a worker."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, repeat
from typing import NamedTuple

from lingo.documents import Document
from lingo.io.intake import Documents, Reception, records_of
from lingo.text.weights import weighted_fields

STEP = 500


class Texts(NamedTuple):
    """What a worker needs of some documents; the user's other fields stay at home."""

    titles: list[str]
    texts: list[str]
    urls: list[str | None]
    languages: list[str | None]
    weighted: list[dict[str, str]]
    """The fields that have a weight; empty if none has."""

    @classmethod
    def of(cls, documents: Sequence[Document], weighted: Iterable[str] = ()) -> "Texts":
        return cls(
            [d.title for d in documents],
            [d.text for d in documents],
            [d.url for d in documents],
            [d.language for d in documents],
            [weighted_fields(d, weighted) for d in documents] if weighted else [],
        )

    def documents(self) -> list[Document]:
        # These never reach the user, so they can share one empty record, which is quicker.
        columns = self.titles, self.texts, self.urls, repeat(None), self.languages
        return list(map(Document, *columns, self.weighted or repeat({})))


def batches(
    documents: Documents, reception: Reception, weighted: Iterable[str], size: int, characters: int
) -> Iterator[Texts]:
    """About `size` documents at a time, or fewer once they hold `characters`."""
    batch, held, values = Texts.of([]), 0, iter(records_of(documents))
    while more := list(islice(values, STEP)):
        if set(map(type, more)) == {str}:  # one process feeds all others, so it must do little
            nothing: list[str | None] = [None] * len(more)
            texts = Texts(
                [""] * len(more), more, nothing, nothing, [{}] * len(more) if weighted else []
            )
        else:
            texts = Texts.of(reception.documents(more), weighted)
        for column, added in zip(batch, texts, strict=True):
            column.extend(added)  # type: ignore[attr-defined]
        held += sum(map(len, texts.titles)) + sum(map(len, texts.texts))
        if len(batch.texts) >= size or held >= characters:
            yield batch
            batch, held = Texts.of([]), 0
    if batch.texts:
        yield batch
