"""The voices that each system has. Text never goes on a command line, where others see it."""
