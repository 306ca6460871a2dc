"""Clusters in a browser and over HTTP.

`report` and what it imports need only the base install; `service` needs the `server` extra.
"""
