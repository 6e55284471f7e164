"""A range of counts in words. It stands alone so that the Lab can open without NumPy."""

from winjack.strategy.counting import count_text


def counts_text(low: int | None, high: int | None) -> str:
    """Both ends count."""
    if low is None:
        return "Any count" if high is None else f"{count_text(high)} or less"
    if high is None:
        return f"{count_text(low)} or more"
    return count_text(low) if low == high else f"{count_text(low)} to {count_text(high)}"
