"""Small helpers that know nothing of Lingo."""
