"""Start-up, the loop, the scene stack and sound."""
