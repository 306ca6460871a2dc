from ..io.conftest import read, run, serve  # noqa: F401
