"""Trains the sentence model. Nothing here ships: see docs/model.md."""
