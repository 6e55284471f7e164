"""Profiles, charts, records and saves, to and from files."""
