"""Lingo as a scikit-learn estimator."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lingo.api.clusterer import Clusterer
from lingo.api.result import Topics
from lingo.clusters.placement import best_clusters
from lingo.core.corpus import Floats, Ints
from lingo.errors import needs_extra
from lingo.io.intake import Documents
from lingo.profile import ProfileLike
from lingo.saved.building import learn_topics

with needs_extra("sklearn", "The estimator"):
    from sklearn.base import BaseEstimator, ClusterMixin, TransformerMixin
    from sklearn.metrics import adjusted_rand_score
    from sklearn.utils.validation import check_is_fitted


class LingoEstimator(ClusterMixin, TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Clusters texts in `fit`, and sorts new ones into those clusters. -1 is no cluster.

    `granularity`, `max_count` and `min_size` override the profile's `clusters` settings.
    """

    def __init__(
        self,
        profile: ProfileLike = "default",
        *,
        language: str | None = None,
        query: str | None = None,
        granularity: float | None = None,
        max_count: int | None = None,
        min_size: int | None = None,
        settings: Mapping[str, Any] | None = None,
        plugins: Sequence[object] = (),
    ) -> None:
        self.profile = profile
        self.language = language
        self.query = query
        self.granularity = granularity
        self.max_count = max_count
        self.min_size = min_size
        self.settings = settings
        self.plugins = plugins

    def fit(self, X: Documents, y: object = None) -> Self:
        settings = dict(self.settings or {})
        for name in "granularity", "max_count", "min_size":
            if (value := getattr(self, name)) is not None:
                settings[f"clusters.{name}"] = value
        clusterer = Clusterer(self.profile, settings=settings, plugins=self.plugins)
        result = clusterer.cluster(X, query=self.query, language=self.language)
        self.clusters_ = result.clusters
        saved, numbers = learn_topics(result)
        self.topics_ = Topics(saved.data, saved.clusterer)
        self._numbers = numbers[: len(self.topics_.labels)]
        self.labels_ = best_clusters(result.clusters, len(result.documents))
        return self

    def fit_transform(self, X: Documents, y: object = None) -> Floats:
        documents = list(X) if isinstance(X, Iterator) else X
        return self.fit(documents).transform(documents)

    def predict(self, X: Documents) -> Ints:
        check_is_fitted(self)
        numbers = dict(zip(self.topics_.labels, self._numbers, strict=True))
        return np.array([numbers.get(label or "", -1) for label, _ in self.topics_.stream(X)], int)

    def transform(self, X: Documents) -> Floats:
        """Documents by clusters: how well each fits each."""
        check_is_fitted(self)
        by_topic = self.topics_.scores(X)
        scores = np.zeros((len(by_topic), len(self.clusters_)))
        scores[:, self._numbers] = by_topic
        return scores

    def score(self, X: Documents, y: ArrayLike | None = None) -> float:
        """The adjusted Rand index against `y`; with none, the mean lead of the best cluster."""
        if y is not None:
            found = self.predict(X)
            alone = np.where(found < 0, -1 - np.arange(len(found)), found)
            return float(adjusted_rand_score(y, alone))
        scores = np.sort(np.pad(self.transform(X), ((0, 0), (2, 0))))
        return float((scores[:, -1] - scores[:, -2]).mean())

    def get_feature_names_out(self, input_features: object = None) -> NDArray[np.object_]:
        check_is_fitted(self)
        names = np.array([cluster.label for cluster in self.clusters_], object)
        names[self._numbers] = self.topics_.labels
        return names

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags
