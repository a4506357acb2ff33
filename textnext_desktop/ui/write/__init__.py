"""The parts of the window for writing that only it needs: its layout, commands and wiring."""
