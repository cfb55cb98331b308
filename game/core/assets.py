"""Where the program's own art, sounds and translations are."""

from pathlib import Path

ASSETS = Path(__file__).resolve().parents[2] / "assets"
