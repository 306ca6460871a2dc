from lingo import hookimpl


@hookimpl
def lingo_embedders() -> dict[str, object]:
    return {}
