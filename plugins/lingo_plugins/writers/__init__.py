from lingo import hookimpl


@hookimpl
def lingo_writers() -> dict[str, object]:
    return {}
