"""The scores, and the FM synthesiser that turns them into samples. Nothing here touches a sound device."""

RATE = 44_100  # Samples a second, for the music and the effects alike.
