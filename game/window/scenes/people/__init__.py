"""The home's people: choosing one, changing one, and the screen that lists them all."""
