"""The dialogs that change the rules and the chips, and keep them in files."""
