"""Learning groups from examples: arrays only, as in `core`."""
