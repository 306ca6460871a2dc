"""Key phrases, concepts and likeness. Like the core, they see only integers and arrays."""
