"""Which writer serves a command."""

import lingo
from lingo.cli.output import chosen_writer
from lingo.host.manager import Host
from lingo.io.parts import Writer


def test_a_plugin_that_replaces_a_format_leaves_the_jobs_that_it_cannot_do():
    own = Writer(lambda result, stream: None, (".csv",))

    class Plugin:
        @lingo.hookimpl
        def lingo_writers(self):
            return {"csv": own}

    host = Host([Plugin()])
    assert chosen_writer(None, "out.csv", host) == ("csv", own)
    for job in "assigned", "phrases":
        assert callable(getattr(chosen_writer("csv", None, host, job)[1], job))
