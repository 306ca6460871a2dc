"""Labellers, which have a language model word the labels."""

from collections.abc import Callable

from lingo import hookimpl
from lingo.host.parts import Labeller
from lingo.profile.semantic import LabellerSettings


@hookimpl
def lingo_labellers() -> dict[str, Callable[[LabellerSettings], Labeller]]:
    return {"openai": _chat}


def _chat(settings: LabellerSettings) -> Labeller:
    from lingo_plugins.labellers.chat import Chat  # urllib3 would slow every start

    return Chat(settings)
