"""The stages of a clustering, in order."""

from functools import partial

from msgspec.structs import asdict
from numpy.typing import ArrayLike

from lingo.clustering.embedding import advice, corpus_vectors
from lingo.clustering.intake import Intake
from lingo.clustering.labelling import relabelled
from lingo.clustering.naming import as_clusters
from lingo.clustering.origin import Origin
from lingo.clustering.result import Result
from lingo.clustering.toolkit import Toolkit
from lingo.clustering.works.matching import works_in
from lingo.clustering.works.works import Works
from lingo.core.classic import Thresholds, classic_groups
from lingo.core.corpus import Corpus
from lingo.core.groups import Cut, Group, Progress, Wording
from lingo.core.meaning import Meaning
from lingo.core.preferring import prefer
from lingo.core.showing import shown
from lingo.core.topics import Model, learn, topic_groups
from lingo.errors import InputError
from lingo.text.analysis import Encoded
from lingo.text.occurrences import preferred_phrases
from lingo.text.spelling import Speller
from lingo.text.weights import warn_of_unread_fields
from lingo.util.threads import one_blas_thread

LATE_SECTIONS = {"algorithm", "classic", "clusters", "labels", "labeller"}
"""The parts of a profile that affect neither the words nor the model."""


def run(
    origin: Origin, progress: Progress, text: Encoded | None = None, model: Model | None = None
) -> Result:
    """Documents to words, to a model, to groups, to clusters. What is given is not made again."""
    notes: list[str] = []
    clusters = []
    if origin.documents:
        text = text or read_words(origin, progress)
        notes += filter(None, [origin.works.note(len(origin.documents)), text.note()])
        speller, corpus = Speller(text), counted_corpus(origin, text)
        cut, wording = _cut_and_wording(origin, speller)
        if origin.clusterer.profile.algorithm == "classic":
            groups = _classic_groups(origin, corpus, cut, wording)
        else:
            with one_blas_thread():
                model = model or learn_model(origin, text, progress)
                progress("labelling", 0.9)
                groups = topic_groups(model, cut, wording)
            if groups and origin.vectors is None:
                notes += advice(model.terms)
        groups = prefer(groups, text.corpus, preferred_phrases(text, origin.clusterer.cleaning))
        groups = shown(groups, corpus.copies, cut)
        notes += [] if groups else [_nothing_found(origin, cut)]
        clusters = relabelled(as_clusters(groups, text, speller), origin, progress)
    progress("done", 1.0)
    return Result(clusters, origin, tuple(notes))


def prepare(
    toolkit: Toolkit,
    intake: Intake,
    language: str | None,
    embeddings: ArrayLike | None,
    progress: Progress,
    works: Works | None = None,
) -> Origin:
    """The documents with the work, the language and the vector of each."""
    works = works or works_in(intake.documents, toolkit.profile)
    documents = works.as_read(intake.documents)
    identify = partial(toolkit.catalog.identify, language=language or toolkit.profile.language)
    languages = works.for_each_once(identify, documents)
    vectors = toolkit.vectors(documents, languages, embeddings, progress) if documents else None
    if vectors is not None and works.groups:
        vectors = vectors[works.as_read(range(len(documents)))]
    return Origin(toolkit, *intake, languages, vectors, embeddings is not None, works=works)


def read_words(origin: Origin, progress: Progress) -> Encoded:
    progress("finding words", 0.0)
    warn_of_unread_fields(origin.documents, origin.clusterer.profile.text.field_weights)
    return origin.analyze(lambda done: progress("finding words", 0.3 * done))


@one_blas_thread()
def learn_model(origin: Origin, text: Encoded, progress: Progress) -> Model:
    """Phrases, the term matrix, concepts and topics: no cluster or label setting affects them."""
    title_weight = origin.clusterer.profile.text.title_weight
    return learn(counted_corpus(origin, text), title_weight, _meaning(origin, text), progress)


def counted_corpus(origin: Origin, text: Encoded) -> Corpus:
    return origin.works.counted_once(text.corpus, text.rows)


def _meaning(origin: Origin, text: Encoded) -> Meaning | None:
    if origin.vectors is None:
        return None
    toolkit, spell = origin.clusterer, Speller(text).label
    embed = None if origin.given_vectors else toolkit.embedding.embedder(origin.languages)
    return Meaning(
        corpus_vectors(origin.vectors, text.rows),
        toolkit.profile.semantic.weight,
        embed and (lambda phrases: embed([spell(phrase) or "" for phrase in phrases])),
        "text" if origin.given_vectors else toolkit.profile.semantic.unit,
    )


@one_blas_thread()
def _classic_groups(origin: Origin, corpus: Corpus, cut: Cut, wording: Wording) -> list[Group]:
    if origin.vectors is not None:
        raise InputError("The classic algorithm cannot use embeddings.")
    profile = origin.clusterer.profile
    thresholds = Thresholds(**asdict(profile.classic))
    return classic_groups(corpus, profile.text.title_weight, thresholds, cut, wording)


def _nothing_found(origin: Origin, cut: Cut) -> str:
    helps = ["more documents", "longer texts or other fields", "naming their language"]
    helps += ["a lower clusters.min_size"] * (cut.min_size > 2)
    helps += ["the profile 'semantic'"] * (origin.vectors is None)
    return (
        "No topics were found: too few of these documents share a subject that can be named. "
        f"What may help: {'; '.join(helps)}."
    )


def _cut_and_wording(origin: Origin, speller: Speller) -> tuple[Cut, Wording]:
    clusters, labels = origin.clusterer.profile.clusters, origin.clusterer.profile.labels
    return Cut(**asdict(clusters)), Wording(labels.max_words, labels.alternatives, speller.allows)
