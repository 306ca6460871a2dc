"""Input of any size for the benchmarks."""

import random
from itertools import accumulate


def made_up_rows(count: int) -> list[dict[str, str]]:
    """Tickets of 25 words on 40 topics, from a vocabulary with a long tail."""
    chance = random.Random(0)
    syllables = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
    words = ["".join(chance.choices(syllables, k=3)) for _ in range(30_000)]
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))
    topics = [chance.sample(words, 30) for _ in range(40)]
    rows = []
    for number in range(count):
        topic = chance.choice(topics)
        body = chance.sample(topic, 6) + chance.choices(words, cum_weights=weights, k=14)
        text = f"{' '.join(body[:9])}, {' '.join(body[9:])}."
        title = " ".join(chance.sample(topic, 5))
        rows.append({"id": str(number), "created": "2024-01-05", "title": title, "text": text})
    return rows


def made_up_titles(count: int) -> list[str]:
    """Titles of nine words."""
    return [f"{row['title'][:20]} {row['text'][-42:]}" for row in made_up_rows(count)]
