"""The OpenAPI description, made from the types that the jobs read and write."""

from collections.abc import Iterable
from importlib.metadata import version
from typing import Any

import msgspec

from lingo.server.endpoints import Endpoint
from lingo.server.messages import Problem

REFUSALS = {
    "400": "A bad request; the message names the cause.",
    "403": "The caller is a page of another site, or used a host name that is not allowed.",
    "413": "The body, the number of documents or the running time is past its limit.",
    "503": "Too many requests are in flight; try again shortly.",
}


def describe(endpoints: Iterable[Endpoint]) -> dict[str, Any]:
    public = [endpoint for endpoint in endpoints if endpoint.returns]
    kinds: list[type | None] = [
        Problem,
        *(kind for e in public for kind in (e.takes, e.returns) if kind),
    ]
    references, components = msgspec.json.schema_components(
        kinds, ref_template="#/components/schemas/{name}"
    )

    def content(kind: type | None) -> dict[str, Any]:
        return {"content": {"application/json": {"schema": references[kinds.index(kind)]}}}

    def operation(endpoint: Endpoint) -> dict[str, Any]:
        refusals = REFUSALS if endpoint.takes else {"403": REFUSALS["403"]}
        return {
            "operationId": endpoint.path.strip("/").replace("/", "_"),
            "summary": endpoint.job.__doc__,
            "parameters": [
                {"name": name, "in": "query", "schema": {"type": "string"}}
                for name in endpoint.parameters
            ],
            "responses": {
                "200": {"description": "Success.", **content(endpoint.returns)},
                **{
                    code: {"description": why, **content(Problem)} for code, why in refusals.items()
                },
            },
        } | (
            {"requestBody": {"required": True, **content(endpoint.takes)}} if endpoint.takes else {}
        )

    return {
        "openapi": "3.1.0",
        "info": {"title": "Lingo", "version": version("lingo-clustering")},
        "paths": {e.path: {e.method.lower(): operation(e)} for e in public},
        "components": {"schemas": components},
    }
