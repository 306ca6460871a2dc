"""Wording the label of each topic and theme."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from lingo.core.aptness import theme_name
from lingo.core.arrays import ranks
from lingo.core.candidates import MOST, Candidates, label_candidates
from lingo.core.completion import completed
from lingo.core.corpus import Ints
from lingo.core.forest import Node
from lingo.core.groups import MOST_NAMES, Group, Wording
from lingo.core.meaning import Meaning
from lingo.core.naming import Namer
from lingo.core.phrases import MAX_WORDS, Phrase, find_phrases

SHORTLIST = 12

Stems = frozenset[int]


class Option(NamedTuple):
    score: float
    holders: int
    candidate: int
    words: Stems


class Label(NamedTuple):
    phrases: list[Phrase]
    alternatives: list[Phrase]
    words: Stems


class LabelChooser:
    def __init__(
        self, namer: Namer, found_by: Candidates, meaning: Meaning | None, wording: Wording
    ) -> None:
        """The nodes' own phrases are among `found_by`, and their labels among those of `namer`."""
        self._namer, self._candidates, self._found_by = namer, namer.candidates, found_by
        self._meaning, self._wording = meaning, wording
        self._options: dict[int, list[Option]] = {}
        self._own: dict[int, Stems] = {}

    def groups(self, roots: list[Node]) -> list[Group]:
        """No topic takes the phrase of a sibling, or only repeats the labels above it."""
        nodes = list(roots)
        for node in nodes:
            nodes += node.children or []
        if topics := [node for node in nodes if node.phrase >= 0]:
            self._find_options(topics)
        return self._siblings(roots, Stems())

    def _find_options(self, topics: list[Node]) -> None:
        documents = [topic.members.documents for topic in topics]
        owners = np.arange(len(topics)).repeat(list(map(len, documents)))
        found = self._namer.options(np.concatenate(documents), owners)
        own = np.array([topic.phrase for topic in topics])
        usable = found.true & (ranks(found.groups) < SHORTLIST)
        if self._found_by is self._candidates:
            usable |= found.candidates == own[found.groups]
        columns = (
            column[usable].tolist() for column in (found.scores, found.counts, found.candidates)
        )
        options = list(map(Option, *columns, self._candidates.words(found.candidates[usable])))
        bounds = pairwise(found.groups[usable].searchsorted(np.arange(len(topics) + 1)).tolist())
        self._options = {id(t): options[a:b] for t, (a, b) in zip(topics, bounds, strict=True)}
        self._own = dict(zip(map(id, topics), self._found_by.words(own), strict=True))

    def _siblings(self, nodes: list[Node], above: Stems) -> list[Group]:
        """`above` has the words of the labels above, to which a label must add one."""
        taken, groups = self._phrases_of(nodes), []
        # The topic with the stronger claim gets a phrase that two would choose.
        for node in sorted(nodes, key=lambda n: self._options.get(id(n), [])[:1], reverse=True):
            label = self._label(node, taken, above)
            taken.add(label.words)
            children = self._siblings(node.children, above | label.words) if node.children else []
            documents, _, matches, _, _ = node.members
            phrases, others, score = label.phrases, label.alternatives, sum(matches.tolist())
            group = Group(phrases, others, score, documents, matches, children, node.is_theme)
            groups.append(group)
        return groups

    def _phrases_of(self, nodes: list[Node]) -> set[Stems]:
        """The phrases that made these topics, each of which only its own may have."""
        return {self._own[id(node)] for node in nodes if node.phrase >= 0}

    def _label(self, node: Node, taken: set[Stems], above: Stems) -> Label:
        if node.is_theme:
            return self._theme_label(node, taken)
        below = self._phrases_of(node.children or [])
        options, own = self._options.get(id(node), []), self._own.get(id(node))
        options = [option for option in options if option.words == own or not option.words <= above]
        if own and self._found_by.stated[node.phrase]:  # a complaint's label must say it
            options = sorted(options, key=lambda option: not option.words >= own)
        free = [
            (o.candidate, o.words)
            for o in _whole_first(options)
            if o.words == own or (o.words not in taken and o.words not in below)
        ]
        phrases, words = self._allowed(free, node.members.documents, 1 + self._wording.alternatives)
        if not phrases:
            return self._from_document(node, own, taken)
        return Label(phrases[:1], phrases[1:], words)

    def _theme_label(self, node: Node, taken: set[Stems]) -> Label:
        """A model's one name; none, if its largest topics are half of it; else its commonplaces."""
        documents = node.members.documents
        if (
            self._meaning
            and (name := theme_name(documents, self._namer, self._meaning)) is not None
        ):
            [words] = self._candidates.words(np.array([name]))
            if words not in taken and (phrases := self._allowed([(name, words)], documents, 1)[0]):
                return Label(phrases, [], words)
        if 2 * sum(sorted(topic.size for topic in node.children or ())[-MOST_NAMES:]) >= node.size:
            return Label([], [], Stems())
        best = self._namer.commonplaces(documents, SHORTLIST)
        options = zip(best.tolist(), self._candidates.words(best), strict=True)
        phrases = self._allowed(options, documents, MOST_NAMES, frozenset.isdisjoint)[0]
        return Label(phrases if len(phrases) > 1 else [], [], Stems())

    def _allowed(
        self,
        options: Iterable[tuple[int, Stems]],
        documents: Ints,
        most: int,
        is_new: Callable[[Stems, Stems], bool] = lambda words, said: not words <= said,
    ) -> tuple[list[Phrase], Stems]:
        """The first candidates that are not banned and say something new; the first one's words."""
        allows, phrases, first, said = self._wording.allows, [], Stems(), Stems()
        if self._candidates.corpus.languages is not None:
            options = sorted(options, key=lambda o: self._candidates.spoken(o[0], documents)[0])
        for candidate, words in options:
            if is_new(words, said):
                phrase = part = self._candidates.phrase(candidate, documents)
                if part.length > 1 and self._wording.max_words == MAX_WORDS:  # else it was chosen
                    phrase = completed(part, self._namer)
                if allows is None or allows(phrase):
                    phrases.append(phrase)
                    first, said = first or words, said | words
                    if phrase is not part:  # its other parts are no alternatives
                        stems = self._candidates.corpus.stems[phrase.starts[0] :]
                        said = said.union(stems[: phrase.length].tolist())
                    if len(phrases) == most:
                        break
        return phrases, first

    def _from_document(self, node: Node, own: Stems | None, taken: set[Stems]) -> Label:
        """For copies, and where the settings allow no true phrase: the best of one member.

        It must be a part of the topic's `own` phrase, unless that member is half of them all.
        """
        corpus, allows, members = self._candidates.corpus, self._wording.allows, node.members
        first = members.documents[members.holds.argmax()]
        start, end = corpus.documents.searchsorted([first, first + 1])
        stems, flags, documents = (
            a[start:end] for a in (corpus.stems, corpus.flags, corpus.documents)
        )
        text = replace(corpus, stems=stems, flags=flags, documents=documents)
        phrases = find_phrases(text, self._wording.max_words, 1)
        found = label_candidates(text, phrases, np.arange(len(phrases)))
        ranked = (-found.says * phrases.counts).argsort(kind="stable")
        for candidate, words in zip(ranked.tolist(), found.words(ranked), strict=True):
            free = words <= own if own and node.size > 2 else words not in taken or words == own
            starts, length = found.phrase(candidate)
            phrase = Phrase(starts + start, length)
            if words and free and (allows is None or allows(phrase)):
                return Label([phrase], [], words)
        return Label([], [], Stems())


def _whole_first(options: list[Option]) -> list[Option]:
    """The longest phrase that is nearly as good as the best one, and as common, goes before it."""
    wholes = options[:1]
    for option in options[1:]:
        near = (
            option.holders >= MOST * options[0].holders and option.score >= MOST * options[0].score
        )
        if near and option.words > wholes[0].words:
            wholes.insert(0, option)
    return wholes + options[1:]
