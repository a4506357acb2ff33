"""The model file and the backoff lookup."""
