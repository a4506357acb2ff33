"""The optional refiner: a small causal language model. It alone imports its runtime."""
