"""What is learned from the writer, and what may be."""
