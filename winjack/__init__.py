"""WinJack: blackjack for the desktop, in the clothes of 1988."""

__version__ = "1.0.0"
