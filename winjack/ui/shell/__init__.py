"""The main window and its loop, which know no table and no feature."""
