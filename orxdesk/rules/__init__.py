"""The games as frozen values and functions on them. Dice are passed in, and nothing is stored."""
