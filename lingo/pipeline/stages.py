"""The stages of a clustering, in order."""

import logging

from msgspec.structs import asdict

from lingo.core.classic import Thresholds, classic_groups
from lingo.core.groups import Cut, Group, Progress, Wording
from lingo.core.meaning import Meaning
from lingo.core.preferring import prefer
from lingo.core.showing import shown
from lingo.core.topics import Model, learn, topic_groups
from lingo.errors import InputError
from lingo.meaning.embedding import advice, corpus_vectors
from lingo.pipeline.findings import Findings
from lingo.pipeline.labelling import relabelled
from lingo.pipeline.mixed import language_note, language_ranks
from lingo.pipeline.naming import as_clusters
from lingo.pipeline.prepared import Prepared
from lingo.pipeline.toolkit import silent
from lingo.text.occurrences import preferred_phrases
from lingo.text.spelling import Speller
from lingo.util.collector import collector_paused
from lingo.util.threads import one_blas_thread

LATE_SECTIONS = {"algorithm", "classic", "clusters", "labels", "labeller"}
"""The parts of a profile that affect neither the words nor the model."""

log = logging.getLogger(__name__)


def run(prepared: Prepared, progress: Progress = silent, model: Model | None = None) -> Findings:
    """Words, a model, groups, clusters. A `model` that was learnt before is used again."""
    if not prepared.documents:
        progress("done", 1.0)
        return Findings([], prepared)
    given, prepared = prepared, prepared.with_words(progress)
    text, profile = prepared.text, prepared.toolkit.profile
    notes = list(filter(None, [each.note(len(text.rows)) for each in (prepared.works, text)]))
    speller, cut = Speller(text), Cut(**asdict(profile.clusters))
    wording = Wording(profile.labels.max_words, profile.labels.alternatives, speller.allows)
    with one_blas_thread(), collector_paused():
        if profile.algorithm == "classic":
            groups = _classic_groups(prepared, cut, wording)
        else:
            model = model or learn_model(prepared, progress)
            progress("labelling", 0.9)
            groups = topic_groups(model, cut, wording)
            if groups and prepared.vectors is None:
                notes += language_note(groups, prepared) or advice(model.terms)
    del model  # it is as large as the result
    groups = prefer(groups, text.corpus, preferred_phrases(text, prepared.toolkit.cleaning))
    groups = shown(groups, prepared.corpus.copies, cut)
    notes += [] if groups else [_nothing_found(prepared, cut)]
    clusters = relabelled(as_clusters(groups, text, speller), prepared, progress)
    log.info("Labelled %d clusters.", len(clusters))
    progress("done", 1.0)
    return Findings(clusters, given, tuple(notes))  # the words would be most of its size


@one_blas_thread()
def learn_model(prepared: Prepared, progress: Progress) -> Model:
    """Phrases, the term matrix, concepts and topics: no cluster or label setting affects them."""
    title_weight = prepared.toolkit.profile.text.title_weight
    model = learn(prepared.corpus, title_weight, _meaning(prepared), progress)
    log.info("Learnt %d groups from %d terms.", len(model.roots), model.terms.matrix.shape[1])
    return model


def _meaning(prepared: Prepared) -> Meaning | None:
    if prepared.vectors is None:
        return None
    toolkit, spell = prepared.toolkit, Speller(prepared.text).label
    embed = toolkit.embedding.embedder(prepared.embedded_as) if prepared.embedded_as else None
    return Meaning(
        corpus_vectors(prepared.vectors, prepared.text.rows),
        toolkit.profile.semantic.weight,
        embed and (lambda phrases: embed([spell(phrase) or "" for phrase in phrases])),
        toolkit.profile.semantic.unit if embed else "text",
        language_ranks(prepared) if embed else None,
    )


def _classic_groups(prepared: Prepared, cut: Cut, wording: Wording) -> list[Group]:
    if prepared.vectors is not None:
        raise InputError("The classic algorithm cannot use embeddings.")
    profile = prepared.toolkit.profile
    thresholds = Thresholds(**asdict(profile.classic))
    return classic_groups(prepared.corpus, profile.text.title_weight, thresholds, cut, wording)


def _nothing_found(prepared: Prepared, cut: Cut) -> str:
    helps = ["more documents", "longer texts or other fields", "naming their language"]
    helps += ["a lower clusters.min_size"] * (cut.min_size > 2)
    helps += ["the profile 'semantic'"] * (prepared.vectors is None)
    return (
        "No topics were found: too few of these documents share a subject that can be named. "
        f"What may help: {'; '.join(helps)}."
    )
