"""Makes the fonts and sprites under assets/ from the pixel maps beside them."""
