"""ARPA files, the text format in which n-gram toolkits exchange models."""
