"""What the journey's mazes are drawn with."""
