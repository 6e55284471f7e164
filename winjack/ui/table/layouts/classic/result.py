"""The banner that tells how a round has come out."""

from winjack.engine import Outcome, Profile
from winjack.engine import events as ev
from winjack.match.currency import money_for
from winjack.match.view import SeenHand
from winjack.ui.graphics import Canvas
from winjack.ui.parts import felt, house_words
from winjack.ui.parts.animation import Animator
from winjack.ui.parts.celebration import Celebration, CelebrationLevel, banner_letters, draw_banner


def draw_result(
    canvas: Canvas,
    middle: tuple[int, int],
    animator: Animator,
    share: float,
    profile: Profile,
    celebration: Celebration | None,
) -> None:
    if not animator.result_shown:
        return
    scene, step, money = animator.scene, animator.current, money_for(profile.chips)
    seats, alone = scene.seats, scene.hands == 1
    hand, net = seats[0].hands[0], step.net if isinstance(step, ev.RoundSettled) else scene.net or 0
    assert hand.result is not None
    insured = [seat.insurance_result for seat in seats if seat.insurance_result]
    more = [f"Insurance  {felt.gain_text(money, paid)}" for paid in insured]
    if not alone:
        words, gain = "You win" if net > 0 else "This round", net
    else:
        dealer_bust = SeenHand(0, scene.dealer_shows).total.points > 21
        words, gain = (
            felt.outcome_text(hand.result, hand.total.points > 21, dealer_bust),
            hand.result.gain,
        )
        words = "Rescued" if hand.doubled and hand.result.outcome is Outcome.SURRENDER else words
        more += [f"This round  {money.text(net, signed=True)}"] * (gain != net)
    shown = round(gain * share) if step and gain > 0 else gain
    text = f"{words}  {money.text(shown, signed=True)}" + " (rounded)" * (alone and hand.result.rounded)
    cheer = celebration.cheer if celebration else CelebrationLevel.WIN if net > 0 else CelebrationLevel.NONE
    more += [celebration.caption] if celebration and celebration.caption else []
    remarks = house_words.reasons(scene, seats, profile.rules, money) + house_words.side_bet_wins(
        seats, money
    )
    letters = banner_letters(canvas) - sum(len(words) + 3 for words in more)
    more[:0] = house_words.fitting(remarks, letters)
    draw_banner(canvas, middle, text, more, cheer, celebration.ticks if celebration else 0, bool(remarks))
