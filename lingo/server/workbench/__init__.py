"""The server's side of the workbench."""
