"""Everything that a GM can do, as named and typed values. The window, scripts and tests all use these."""
