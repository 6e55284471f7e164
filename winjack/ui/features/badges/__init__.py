"""The badges, and the felts and card backs that they unlock for free play."""
