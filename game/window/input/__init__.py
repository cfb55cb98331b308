"""Mouse, fingers, keys and gamepads, as plain values."""
