"""From the text before the caret to the words on offer."""
