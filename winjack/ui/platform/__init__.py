"""The desktop's window, keyboard, mouse and speaker."""
