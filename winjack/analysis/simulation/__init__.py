"""The simulator. `run` is the way in, `figures` is what comes out, and `report` puts that into words."""
