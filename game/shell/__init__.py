"""What any game needs around it: window, loop, input, sound, settings, drawing, and a stack of screens."""
