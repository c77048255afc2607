"""Where die faces come from."""
