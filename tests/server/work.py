"""Requests as the workbench's page makes them."""

import json


def body(files, **work):
    """`files` gives bytes by name; the suffix tells the role."""
    roles = {"yaml": "profile", "topics": "topics"}
    listed = [
        {"name": name, "size": len(data), "role": roles.get(name.rpartition(".")[2], "data")}
        for name, data in files.items()
    ]
    content = b"" if work.get("digest") else b"".join(files.values())
    return json.dumps({"files": listed, **work}).encode() + b"\n" + content
