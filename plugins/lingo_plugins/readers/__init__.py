from lingo import hookimpl


@hookimpl
def lingo_readers() -> dict[str, object]:
    return {}
