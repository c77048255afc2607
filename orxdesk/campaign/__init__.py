"""The campaign file: its tables, its history, and the one gate for writing to it."""
