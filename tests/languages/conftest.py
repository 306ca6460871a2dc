from ..lang.conftest import clusterer, get, language, run, topics, without_icu  # noqa: F401
