"""Labels worded by a labeller, where a profile names one. Nothing else of a cluster changes."""

import re
from collections import Counter
from dataclasses import replace
from itertools import islice

from lingo.clusters.cluster import Cluster
from lingo.core.groups import Progress
from lingo.errors import LingoError, PluginError, warn
from lingo.host.parts import Brief
from lingo.meaning.embedding import openings
from lingo.pipeline.prepared import Prepared
from lingo.util.terminal import printable

DOCUMENTS, CHARACTERS, SIBLINGS = 6, 300, 20
MOST_CLUSTERS = 50
"""Each costs a request. The small ones beyond are many, and their one phrase names them well."""
MAX_WORDS, MAX_CHARACTERS = 8, 80
PATIENCE = 3
"""After this many errors in a row the labeller is down, and each try would cost a timeout."""
WRAPPING = " \"'`*_“”„«»‘’"
NOT_PLAIN = re.compile(r"[<>{}\[\]|\\`*]|://|^[=+@]")


def relabelled(clusters: list[Cluster], prepared: Prepared, progress: Progress) -> list[Cluster]:
    """The largest clusters under the labeller's labels. Where it fails, the phrases stay."""
    settings = prepared.toolkit.profile.labeller
    if not settings.name or not clusters:
        return clusters
    labels, problems, errors = [cluster.label for cluster in clusters], [], 0
    try:
        labeller = prepared.toolkit.host.part("labellers", settings.name).value(settings)
    except Exception as error:
        problems, errors = [_reason(error)], PATIENCE
    largest = sorted(range(len(clusters)), key=lambda number: -len(clusters[number].documents))
    asked = sorted(largest[:MOST_CLUSTERS])
    for done, number in enumerate(asked):
        cluster = clusters[number]
        if errors == PATIENCE:
            break
        progress("labelling", 0.95 + 0.05 * done / len(asked))
        others = labels[:number] + labels[number + 1 :]
        [(code, _)] = Counter(prepared.languages[p] for p in cluster.documents).most_common(1)
        try:
            label = _plain(labeller(_brief(cluster, others, code, prepared)))
        except Exception as error:
            problems.append(_reason(error))
            errors += 1
            continue
        errors = 0
        if not label:
            problems.append("a reply is no short, plain label.")
        elif label.casefold() in map(str.casefold, others):
            problems.append("a label repeats another.")
        elif prepared.toolkit.dictionary(code).bans(label):
            problems.append("a label is banned.")
        else:
            labels[number] = label
    if problems:
        warn(f"Phrases stay as labels where the labeller failed: {problems[0]}")
    return [replace(c, label=label) for c, label in zip(clusters, labels, strict=True)]


def _brief(cluster: Cluster, others: list[str], code: str, prepared: Prepared) -> Brief:
    best = [prepared.documents[position] for position in cluster.documents[: 10 * DOCUMENTS]]
    texts = dict.fromkeys(text[:CHARACTERS] for text in openings(best))
    return Brief(
        [*cluster.phrases, *cluster.alternatives],
        list(islice(texts, DOCUMENTS)),
        others[:SIBLINGS],
        prepared.toolkit.catalog.get(code).spec.name,
    )


def _plain(reply: object) -> str | None:
    """Its first line, unwrapped. Documents can steer a model, so markup and links are refused."""
    if not isinstance(reply, str):
        raise PluginError(f"it gave a {type(reply).__name__}, not text.")
    line, _, rest = reply.strip().partition("\n")
    if rest and printable(line).rstrip(WRAPPING).endswith(":"):
        return None  # it only announces what follows
    label = printable(line).lstrip(f"{WRAPPING}#-").rstrip(f"{WRAPPING}.:")
    short = len(label) <= MAX_CHARACTERS and len(label.split()) <= MAX_WORDS
    return label if short and any(map(str.isalnum, label)) and not NOT_PLAIN.search(label) else None


def _reason(error: Exception) -> str:
    """A foreign error's own words may hold an address or a key."""
    return str(error) if isinstance(error, LingoError) else f"{type(error).__name__}."
