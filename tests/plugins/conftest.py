from ..io.conftest import read, serve  # noqa: F401
