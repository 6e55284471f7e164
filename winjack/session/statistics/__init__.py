"""The history, taken apart into house edge, mistakes and luck."""
