"""The dialogs of the Options menu."""
