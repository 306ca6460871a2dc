"""Naming a function without importing its module."""

import importlib
from collections.abc import Callable
from typing import Any


def lazy(package: str, name: str) -> Callable[..., Any]:
    """The function "module.function" of a package, imported when it is first called."""
    module, _, function = f"{package}.{name}".rpartition(".")
    return lambda *arguments: getattr(importlib.import_module(module), function)(*arguments)
