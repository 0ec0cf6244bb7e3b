"""The values that all the rest speaks of: squares, ground, pieces, scores and limits."""
