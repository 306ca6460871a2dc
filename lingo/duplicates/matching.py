"""Finding the records that are one work. Nothing depends on their order."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np

from lingo.core.corpus import Ints
from lingo.documents import Document
from lingo.duplicates.citations import Citations, letters
from lingo.duplicates.evidence import Citation
from lingo.duplicates.works import NO_WORKS, Works
from lingo.profile import Profile
from lingo.util.linking import leaders

MOST_RIVALS = 20
"""The different works under one key that a record is compared with."""
SAMPLE, FEWEST_SAMPLED = 200, 3

Groups = list[list[int]]


def works_in(documents: Sequence[Document], profile: Profile) -> Works:
    return find_works(documents) if profile.text.join_duplicates else NO_WORKS


def find_works(documents: Sequence[Document]) -> Works:
    citations = Citations(documents)
    if not citations.may_be_such:
        return NO_WORKS
    dois, pmids = citations.dois, citations.pmids
    titles = [
        year and title and year + letters(title)
        for year, title in zip(citations.years, citations.titles, strict=True)
    ]

    def fullest_first(at: int) -> tuple[object, ...]:
        d = documents[at]
        rest = d.url or "", d.language or "", dois[at], pmids[at], citations.volumes[at]
        return -len(d.text), -len(d.title), d.text, d.title, *rest, citations.value(at, "authors")

    by_doi, by_pmid, by_title = (
        [sorted(group, key=fullest_first) for group in _sharing(keys)]
        for keys in (dois, pmids, titles)
    )
    if not (shared := by_doi + by_pmid + by_title) or _are_about_works(citations, shared):
        return NO_WORKS
    works: Ints = np.arange(len(documents))
    for groups, fits, identifiers in (
        (by_doi, Citation.fits_identifier_of, []),
        (by_pmid, Citation.fits_identifier_of, [dois]),
        (by_title, Citation.fits_title_of, [dois, pmids]),
    ):
        # What is one work already needs no comparing.
        apart = (group for group in groups if len(set(map(works.item, group))) > 1)
        agreeing = [part for group in apart for part in _agreeing(citations, group, fits)]
        works = _joined_unless_rivals(works, agreeing, identifiers)
    groups = _sharing((works + 1).tolist())
    return Works(groups, [min(group, key=fullest_first) for group in groups])


def _sharing(keys: Sequence[object]) -> Groups:
    """The positions of each key that occurs twice and is not empty."""
    groups: dict[object, list[int]] = {key: [] for key, n in Counter(keys).items() if key and n > 1}
    for position, key in enumerate(keys if groups else ()):
        if key in groups:
            groups[key].append(position)
    return list(groups.values())


def _are_about_works(citations: Citations, groups: Groups) -> bool:
    """Passages of a paper, or its reviews, all name it, but each has a text of its own."""
    texts = [document.text for document in citations.documents]
    pairs = {(texts[group[0]], texts[group[-1]]): (group[0], group[-1]) for group in groups}
    sample = sorted(pairs)[:: len(pairs) // SAMPLE + 1]
    records = ([Citation(citations, at) for at in pairs[pair]] for pair in sample)
    differing = sum(first.says_something_else(last) for first, last in records)
    return differing >= FEWEST_SAMPLED and 2 * differing > len(sample)


def _agreeing(
    citations: Citations, group: list[int], fits: Callable[[Citation, Citation], bool]
) -> Iterator[list[int]]:
    """The group in parts: each record goes with the first part whose fullest record it fits."""
    parts: dict[Citation, list[int]] = {}
    for position in group:
        record = Citation(citations, position)
        if first := next((first for first in parts if fits(first, record)), None):
            parts[first].append(position)
        elif len(parts) < MOST_RIVALS:
            parts[record] = [position]
    return (part for part in parts.values() if len(part) > 1)


def _joined_unless_rivals(works: Ints, groups: Groups, identifiers: list[list[str]]) -> Ints:
    """Where the groups would tie two works that each have a DOI, say, both stay as they are."""
    if not groups:
        return works
    joined, left_out = _joined(works, groups), np.zeros(len(works), bool)
    for column in identifiers:
        holders = [position for position, identifier in enumerate(column) if identifier]
        named, examples = np.unique(works[holders], return_index=True)
        homes = joined[holders][examples]
        left_out[named[np.bincount(homes)[homes] > 1]] = True
    if not left_out.any():
        return joined
    return _joined(works, ([at for at in group if not left_out[works[at]]] for group in groups))


def _joined(works: Ints, groups: Iterable[list[int]]) -> Ints:
    """The number of each record's work, once the works in each group are one."""
    leader = leaders([works.item(position) for position in group] for group in groups)
    return np.array([leader.get(work, work) for work in works.tolist()])
