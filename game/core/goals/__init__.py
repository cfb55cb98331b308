"""What is worth doing in a game besides winning it: the goals of a journey's stages, and badges."""
