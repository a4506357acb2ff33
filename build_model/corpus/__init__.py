"""From files to sentences of token ids."""
