"""What a way of playing is worth: the exact solver, the simulator and the coach's arithmetic."""
