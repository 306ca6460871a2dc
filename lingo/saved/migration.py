"""Bringing an older topics file up to date, so that it assigns as it did."""

from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from lingo.saved.file import VERSION, TopicsFile

VERSION_1_STEMMERS = {"pl": "stempel"}
"""The defaults of the time. A file names the parts only of the languages that it was made from."""


def migrated(data: TopicsFile) -> TopicsFile:
    if data.threshold is UNSET:  # version 2 lacks only themes
        return data if data.version == VERSION else replace(data, version=VERSION)
    total = sum(topic.size for topic in data.topics) or 1  # the documents in no topic are not known
    topics = [
        replace(
            topic,
            share=topic.size / total,
            prototypes=[replace(p, threshold=data.threshold) for p in topic.prototypes],
        )
        for topic in data.topics
    ]
    profile = _with_stemmers(data.profile)
    return replace(
        data, version=VERSION, profile=profile, topics=topics, threshold=UNSET, rough_shares=True
    )


def _with_stemmers(profile: dict[str, Any]) -> dict[str, Any]:
    chosen = profile.get("languages", {})
    if not isinstance(chosen, dict) or not all(isinstance(c, dict) for c in chosen.values()):
        return profile  # reading it will name the damage
    languages = {code: {"stemmer": stemmer} for code, stemmer in VERSION_1_STEMMERS.items()}
    for code, settings in chosen.items():
        given = {key: value for key, value in settings.items() if value is not None}
        languages[code] = given if "folder" in given else languages.get(code, {}) | given
    return profile | {"languages": languages}
