"""Settings for `lingo serve`."""

from typing import Annotated

from msgspec import Meta

from lingo.profile.section import Section


class ServiceSettings(Section, frozen=True):
    """What the HTTP service takes on, and from whom."""

    max_body_mb: Annotated[
        float, Meta(gt=0, le=2000, description="The largest request, in megabytes.")
    ] = 64.0
    max_documents: Annotated[int, Meta(ge=1, description="The most documents in a request.")] = (
        100_000
    )
    max_requests: Annotated[
        int, Meta(ge=1, description="The most requests arriving, waiting or running at once.")
    ] = 32
    max_seconds: Annotated[
        float, Meta(gt=0, le=86_400, description="How long an upload may take, and a job.")
    ] = 300.0
    allowed_hosts: Annotated[
        tuple[str, ...],
        Meta(description="Names that the service answers to, besides localhost and IP addresses."),
    ] = ()
