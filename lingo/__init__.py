"""Sort texts into groups with labels a person can read."""

from lingo.util.collector import collector_paused

with collector_paused():
    from lingo.api.analysis import Analysis, KeyPhrase
    from lingo.api.clusterer import Clusterer, analyze, categorize, cluster
    from lingo.api.result import Result, Topics
    from lingo.breakdown.table import Breakdown
    from lingo.clusters.assignment import Assignment
    from lingo.clusters.cluster import Cluster
    from lingo.documents import Collection, Document, Span
    from lingo.errors import LingoError, LingoWarning
    from lingo.host.hookspecs import hookimpl
    from lingo.host.spec import LanguageSpec
    from lingo.io.reading import read
    from lingo.io.searching import search
    from lingo.io.writing import write
    from lingo.profile import Profile, load_profile

__version__ = "0.2.0"

__all__ = [
    "Analysis",
    "Assignment",
    "Breakdown",
    "Cluster",
    "Clusterer",
    "Collection",
    "Document",
    "KeyPhrase",
    "LanguageSpec",
    "LingoError",
    "LingoWarning",
    "Profile",
    "Result",
    "Span",
    "Topics",
    "analyze",
    "categorize",
    "cluster",
    "hookimpl",
    "load_profile",
    "read",
    "search",
    "write",
]
