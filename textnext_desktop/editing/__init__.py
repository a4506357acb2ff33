"""Pure typing rules: (text around the caret, state, event) -> (edit, state)."""
