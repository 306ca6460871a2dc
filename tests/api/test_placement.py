from lingo import Cluster
from lingo.clusters.placement import best_clusters, places


def test_a_document_goes_where_it_scores_best_at_every_level():
    jam, ink = Cluster("Jam", [0, 1], 1, [0.9, 0.2]), Cluster("Ink", [1], 1, [0.7])
    printer = Cluster("Printer", [0, 1, 2], 2, [0.5, 0.6, 0.1], subclusters=[jam, ink])
    refund = Cluster("Refund", [2, 0], 1, [0.8, 0.5])
    assert places([printer, refund], 4) == [
        ((printer, jam), 0.5, (refund,)),
        ((printer, ink), 0.6, ()),
        ((refund,), 0.8, (printer,)),
        ((), 0, ()),
    ]
    assert best_clusters([printer, refund], 4).tolist() == [0, 0, 1, -1]
