"""The video modes, and what is drawn with in them: a canvas, fonts and sprites."""
