"""One module for each world of the journey. Each has a function `world`."""
