"""Which clusters get a place on the page, and under which heading."""

from collections.abc import Callable, Iterator
from functools import partial

from lingo.clusters.cluster import Cluster
from lingo.clusters.outline import prominence
from lingo.pipeline.findings import Findings
from lingo.summary.content import Kind, Section, Summary
from lingo.summary.evidence import Evidence
from lingo.summary.reading import Reading

PAGE, FEWEST, NAMED = 9, 3, 6
"""Topics: described on the page; described in a section all the same; only named after them."""


def summarize(result: Findings, reading: Reading | None = None) -> Summary:
    reading = reading or Reading(result)
    evidence, size = Evidence(result, reading), len(result.documents)
    by_size = partial(sorted, key=lambda cluster: -prominence(cluster, size))
    verdicts, tops = list[Cluster](), list[Cluster]()
    for cluster in by_size(result.clusters):
        (verdicts if reading.is_verdict(cluster) else tops).append(cluster)
    inner = [topic for top in tops for topic in top.topics if not reading.is_verdict(topic)]
    return Summary(
        size=size,
        query=result.query,
        where=result.where,
        duplicates=len(result.prepared.works.firsts()),
        check=result.check,
        means={found.field: found.mean for found in result.breakdowns if found.mean is not None},
        low=evidence.rating and evidence.rating.overall(),
        date_field=evidence.dates.field if evidence.dates else None,
        later_from=evidence.dates.later_from if evidence.dates else None,
        sections=list(_sections(by_size(tops + inner), set(map(id, tops)), evidence)),
        verdicts=list(map(evidence.topic, verdicts[:NAMED])),
        verdict_size=len({at for cluster in verdicts for at in cluster.documents}),
        other=len(result.other),
        other_saved_share=result.other_saved_share,
    )


def _sections(left: list[Cluster], tops: set[int], evidence: Evidence) -> Iterator[Section]:
    """A cluster is in the first section that fits it, and a theme there speaks for its topics."""
    plan: list[tuple[Kind, int, Callable[[Cluster], bool]]] = [
        ("low and growing", FEWEST, lambda c: evidence.is_low(c) and evidence.is_rising(c)),
        ("new", FEWEST, evidence.is_new),
        ("low", 2 * FEWEST, evidence.is_low),
        ("growing", FEWEST, evidence.is_rising),
        ("largest", PAGE, lambda cluster: id(cluster) in tops),
    ]
    described = 0
    for kind, most, fits in plan:
        found = list(filter(fits, left))
        in_themes = {id(topic) for theme in found for topic in theme.topics}
        found = [cluster for cluster in found if id(cluster) not in in_themes]
        room = min(most, max(PAGE - described, FEWEST))
        numbered = enumerate(found[:room], described)
        topics = [evidence.topic(cluster, 3 if n < FEWEST else 2) for n, cluster in numbered]
        further = list(map(evidence.topic, found[room : room + NAMED]))
        shown = set(map(id, found[: room + NAMED]))
        left, described = [c for c in left if id(c) not in shown], described + len(topics)
        if found:
            yield Section(kind, topics, further, len(found) - len(shown))
