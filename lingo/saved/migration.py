"""Bringing an older topics file up to date, so that it assigns as it did."""

from msgspec.structs import replace

from lingo.saved.file import VERSION, TopicsFile

VERSION_1_STEMMERS = {"pl": "stempel"}
"""The defaults of the time. A file names the parts only of the languages that it was made from."""


def migrated(data: TopicsFile) -> TopicsFile:
    if data.version == VERSION:
        return data
    chosen = data.profile.get("languages", {})
    if not isinstance(chosen, dict) or not all(isinstance(c, dict) for c in chosen.values()):
        return data  # reading the profile will name the damage
    languages = {code: {"stemmer": stemmer} for code, stemmer in VERSION_1_STEMMERS.items()}
    for code, settings in chosen.items():
        given = {key: value for key, value in settings.items() if value is not None}
        languages[code] = given if "folder" in given else languages.get(code, {}) | given
    return replace(data, version=VERSION, profile=data.profile | {"languages": languages})
