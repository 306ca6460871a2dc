"""What the host knows of the parts that are not a language's.

Readers, sources and writers work on the objects of later layers, so plugins make them with the
classes of `lingo.io.parts`. These are the shapes by which the host tells them.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from numpy.typing import ArrayLike

Edit = tuple[int, int, int, str]
"""The number of a text, a start and an end in it, and what to read there.

Blank proposes to ignore it. It stays if its words are a subject elsewhere in the collection, or
if its document has no others.
"""


class Guess(str):
    """Proposes on a weak sign: it also stays if its document shares no other word with any.

    Its own text, if any, is read in a document that has no words left.
    """


class Formula(str):
    """Ignores fixed wording, whatever the collection. Its own text is read as a guess's is."""


GUESS, FORMULA = Guess(), Formula()

Cleaner = Callable[[Sequence[str]], Iterable[Edit]]
"""The edits for a batch of texts. Those of one text depend on that text alone."""

Embedder = Callable[[Sequence[str]], ArrayLike]
"""For each text, a vector; all of one length."""


class Brief(NamedTuple):
    """What a labeller is told of one cluster."""

    phrases: Sequence[str]
    """Those of its label, then its alternatives."""
    documents: Sequence[str]
    """The openings of its best documents."""
    siblings: Sequence[str]
    """The labels of the other clusters."""
    language: str
    """The English name of its documents' language."""


Labeller = Callable[[Brief], str]
"""The label for one cluster."""


@runtime_checkable
class Format(Protocol):
    @property
    def suffixes(self) -> Sequence[str]: ...


@runtime_checkable
class ReaderShape(Format, Protocol):
    @property
    def read(self) -> Callable[..., object]: ...


@runtime_checkable
class WriterShape(Format, Protocol):
    @property
    def write(self) -> Callable[..., object]: ...


@runtime_checkable
class SourceShape(Protocol):
    @property
    def search(self) -> Callable[..., object]: ...
