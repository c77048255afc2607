"""The command line. Nothing here needs Qt or a display."""
