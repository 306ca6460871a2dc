from collections import defaultdict

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from lingo.core.corpus import Corpus, Flag
from lingo.core.phrases import find_phrases

STOP_STEMS = {0, 1}


def oracle(sentences, max_words, min_count):
    """Every run between terms, less those that a longer run always contains."""
    places, offset = defaultdict(list), 0
    for sentence in sentences:
        for start in range(len(sentence)):
            for end in range(start + 1, min(start + max_words, len(sentence)) + 1):
                if not {sentence[start], sentence[end - 1]} & STOP_STEMS:
                    places[tuple(sentence[start:end])].append(offset + start)
        offset += len(sentence)
    frequent = {run: starts for run, starts in places.items() if len(starts) >= min_count}

    def extends(run):
        return any(
            len(longer) > len(run) and len(starts) == len(frequent[run])
            for longer, starts in frequent.items()
            if run in (longer[: len(run)], longer[-len(run) :])
        )

    return {run: starts for run, starts in frequent.items() if len(run) == 1 or not extends(run)}


@settings(max_examples=400)
@given(
    st.lists(st.lists(st.integers(0, 4), min_size=1, max_size=9), min_size=1, max_size=12),
    st.integers(1, 6),
    st.integers(1, 3),
)
def test_phrases_match_a_brute_force_search(sentences, max_words, min_count):
    stems = np.concatenate(sentences)
    flags = [
        Flag.STOP * (stem in STOP_STEMS) | Flag.RUN_START * (place == 0)
        for sentence in sentences
        for place, stem in enumerate(sentence)
    ]
    corpus = Corpus(stems, np.array(flags), 0 * stems, np.arange(5), np.ones(1, int))
    phrases = find_phrases(corpus, max_words, min_count)
    found = {
        tuple(stems[starts[0] : starts[0] + length].tolist()): starts.tolist()
        for starts, length in map(phrases.__getitem__, range(len(phrases)))
    }
    assert len(found) == len(phrases)
    assert found == oracle(sentences, max_words, min_count)
