from ..browser import browser, expect, page  # noqa: F401
