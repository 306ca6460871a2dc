"""Every path of the service, for its routes and for its OpenAPI description."""

from typing import NamedTuple

from lingo.api.restoring import Clustering
from lingo.server import api, carrot2
from lingo.server.workbench import jobs as workbench
from lingo.server.worker import Job


class Endpoint(NamedTuple):
    method: str
    path: str
    job: Job
    returns: type | None = None
    """None for a path that only the workbench uses, and that is left out of the description."""
    takes: type | None = None
    parameters: tuple[str, ...] = ()


ENDPOINTS = [
    Endpoint("POST", "/api/cluster", api.cluster, Clustering, api.ClusterRequest),
    Endpoint("POST", "/api/categorize", api.categorize, Clustering, api.CategorizeRequest),
    Endpoint("POST", "/api/assign", api.assign, Clustering, api.AssignRequest),
    Endpoint("GET", "/api/info", api.info, api.Info),
    Endpoint("GET", "/health", api.health, api.Health),
    Endpoint(
        "POST",
        "/service/cluster",
        carrot2.cluster,
        carrot2.Carrot2Clusters,
        carrot2.Carrot2Request,
        ("template", "indent"),
    ),
    Endpoint("GET", "/service/list", carrot2.listing, carrot2.Carrot2Listing),
    Endpoint("GET", "/", workbench.page),
    Endpoint("POST", "/workbench/show", workbench.show),
    Endpoint("POST", "/workbench/download", workbench.download),
    Endpoint("POST", "/workbench/fetch", workbench.fetch),
]
