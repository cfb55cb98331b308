"""Puzzles: choosing one, and solving it."""

from game.window.scenes.puzzles.index import PuzzleIndexScene
from game.window.scenes.puzzles.scene import open_puzzle

__all__ = ["PuzzleIndexScene", "open_puzzle"]
