"""The model builder: read, tokenise, count, estimate, prune, write."""
