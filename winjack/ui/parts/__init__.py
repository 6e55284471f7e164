"""Pictures and dialogs that the tables and the features share."""
