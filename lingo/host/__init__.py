"""The hooks, the types of their parts, and the plugin manager."""
