"""The games, the campaign file and the actions between them. Nothing here imports Qt."""
