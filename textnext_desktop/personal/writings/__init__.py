"""The writer's own paragraphs, out of the files that they have."""
