"""The tour's stars, with their prizes, and the badges that follow from them."""

from winjack.modes.badges import Collection
from winjack.modes.tour.journey import Journey
from winjack.modes.tour.news import News, StarWon
from winjack.modes.tour.progress import Star
from winjack.modes.tour.route import Route
from winjack.modes.tour.wallet import Wallet

_NO_ERASER_STOPS = 3


class Awards:
    def __init__(
        self, journey: Journey, route: Route, wallet: Wallet, badges: Collection, news: list[News]
    ) -> None:
        self._journey, self._route, self._wallet = journey, route, wallet
        self._badges, self._news = badges, news

    def give_star(self, star: Star) -> None:
        """Give a star of the stop that the player is at, unless they have it."""
        route, stay, open_before = self._route, self._journey.stay, self._route.open_stops
        if star in stay.stars:
            return
        stay.stars.append(star)
        prize = self._wallet.win_prize(route.stop.prize)
        opened = next((stop for stop in route.open_stops if stop not in open_before), None)
        self._news.append(StarWon(star, opened, prize))
        self.give_badges()

    def give_badges(self) -> None:
        """These follow from the tour's progress alone, so any that were lost come back."""
        route = self._route
        stays = [route.stay_at(stop) for stop in route.stops]
        solved = [stay for stay in stays if Star.PUZZLES in stay.stars]
        full = [len(stay.stars) == len(Star) for stay in stays]
        self._badges.award_if(
            {
                "first-star": any(stay.stars for stay in stays),
                **{star.value: any(star in stay.stars for stay in stays) for star in Star},
                "four-stars": any(full),
                "all-stars": all(full),
                "professor": len(solved) == len(stays),
                "no-eraser": sum(not stay.wrong_answers for stay in solved) >= _NO_ERASER_STOPS,
                "travelled": route.has_visited(route.stops[-1]),
                "champion": self._journey.champion,
                "broke": self._journey.bus_rides > 0,
                "barred": any(stay.barred_on for stay in stays),
            }
        )
