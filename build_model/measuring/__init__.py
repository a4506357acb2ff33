"""How good a model is: the simulated typist, comparisons and their report."""
