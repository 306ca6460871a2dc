from lingo import hookimpl


@hookimpl
def lingo_sources() -> dict[str, object]:
    return {}
