"""One page on a result: what to say, and how to say it in Markdown."""
