"""Each is a folder that sees the `Host`, and never another feature."""
