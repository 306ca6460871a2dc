import random

import pytest


@pytest.fixture(scope="session")
def messy():
    """Makes short texts as people write them: topics of unequal size, amid common words."""

    def make(count, topics, seed=0, own=3, common=5, vocabulary=25):
        draw = random.Random(seed)

        def words(number):
            return ["".join(draw.choices("bcfgkmnpvz", k=7)) for _ in range(number)]

        def zipf(items, number):
            return draw.choices(items, [1 / (rank + 2) for rank in range(len(items))], k=number)

        noise, subjects = words(600), [words(vocabulary) for _ in range(topics)]
        truth = zipf(range(topics), count)
        texts = [zipf(subjects[topic], own) + zipf(noise, common) for topic in truth]
        return [", ".join(text) for text in texts], truth

    return make
