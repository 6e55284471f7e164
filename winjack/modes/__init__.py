"""The ways to play: free play, the tutorial, practice, the tour, the daily game and tournaments."""
