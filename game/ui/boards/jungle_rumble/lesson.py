"""The guided first game of Jungle Rumble."""

from typing import Final

from game.core.text import tr
from game.jungle_rumble.pieces import EXPERTS, FOOD
from game.ui.boards.jungle_rumble import keys
from game.ui.teaching.lesson import LEARNER, PARTNER, Lesson, LessonStep

_TO_THE_LAST_RIVERS = """
    act buffalo 1; field 1 1; follow; field 2 1; act beaver 1; river 2 1 w; rest; act monkey 1; hire clerk; rest;
    act tiger 3; rest; act beaver 1; river 1 1 n; rest; act buffalo 2; field 0 -1; field 1 2; rest; act beaver 2;
    river 1 -1 w; river 2 0 w; rest; act buffalo 3; field 0 -1; field 1 -1; field 0 2; rest; act raccoon 1; follow;
    act buffalo 1; field 1 -1; rest; act monkey 1; hire clerk; rest; act beaver 3; river 1 -1 w; river 1 1 w;
    river 0 2 n; rest; act tiger 1; follow; act beaver 1; river 0 -1 n; rest; act buffalo 1; field -1 -1; rest;
    act tiger 3; rest; act raccoon 1; rest; act beaver 3; river 0 -1 w; river -1 -1 n; river 1 0 n; rest;
    act buffalo 1; field 0 -2; rest; act tiger 3; rest; act monkey 1; hire clerk; rest; act beaver 3; river 1 2 n;
    river 0 0 n; river 0 1 n; rest; act raccoon 1; rest;
"""

_STEPS = (
    LessonStep(
        tr("Welcome to your village!"),
        "jungle/kitten-ginger-awake",
        tr(
            "These two kittens are your helpers. Send them to work, and build a better village than {partner}.",
            partner=PARTNER,
        ),
        points_at=(keys.helper(LEARNER, 0), keys.helper(LEARNER, 1)),
    ),
    LessonStep(
        tr("Five friends"),
        "jungle/card-buffalo",
        tr(
            "In a round, each player is the leader once. "
            "The leader takes one of the cards that are left, and sends helpers to it."
        ),
        points_at=tuple(map(keys.card, EXPERTS)),
    ),
    LessonStep(
        tr("Buffalo: fields"),
        "jungle/buffalo",
        tr("The buffalo gives a field for each helper. Take his card and send one: the hand shows you where."),
        "act buffalo 1",
    ),
    LessonStep(
        tr("Lay your field"),
        "jungle/field",
        tr("Work makes a helper sleepy! Now lay the new field beside one of your own."),
        "field 0 1",
    ),
    LessonStep(
        tr("Follow"),
        "jungle/leader",
        tr(
            "{partner} copies you, then leads with the beaver. You may follow any leader with one helper. Do it now!",
            partner=PARTNER,
        ),
        "follow; field 1 1; act beaver 2; river 1 1 n; river 1 1 w; follow",
    ),
    LessonStep(
        tr("Beaver: rivers"),
        "jungle/beaver",
        tr("A new river must join one of yours. It scores 1 point for each field beside it, so dig between two."),
        "river 0 1 n",
    ),
    LessonStep(
        tr("Rest"),
        "jungle/kitten-ginger-asleep",
        tr(
            "A new round, and {partner} starts. Your helpers are asleep, so rest instead of following. That wakes one.",
            partner=PARTNER,
        ),
        "act tiger 1; rest",
    ),
    LessonStep(
        tr("Raccoon: gold"),
        "jungle/raccoon",
        tr(
            "When you lead, one helper wakes for free. Send both to the raccoon for gold. "
            "The food on the card is yours too!"
        ),
        "act raccoon 2; rest",
    ),
    LessonStep(
        tr("Dinner time"),
        "jungle/food",
        tr(
            "From round 2, each kitten eats 2 food after you lead. "
            "Each field beside a river saves you 1, so that meal cost just 1."
        ),
        points_at=(keys.bill(LEARNER),),
    ),
    LessonStep(
        tr("Wake"),
        "jungle/sleep",
        tr("You lead again, and one helper woke for free. Pay 1 food to wake the other."),
        "wake",
    ),
    LessonStep(
        tr("Monkey: kittens"),
        "jungle/monkey",
        tr(
            "The monkey hires kittens for 1 gold each, and every kitten is worth 3 points. "
            "Send two, and hire a helper first."
        ),
        "act monkey 2; hire helper",
    ),
    LessonStep(
        tr("Open a shop"),
        "jungle/shop-sign",
        tr(
            "Make the second kitten a clerk, whose shop turns food or gold into points. "
            "The tag says +2: the kitten's 3, less the gold that you pay."
        ),
        "hire clerk; follow; hire helper",
    ),
    LessonStep(
        tr("Beware of hunger"),
        "jungle/hunger",
        tr("Four kittens eat a lot, and your food is running low. Each one that goes hungry costs you 3 points."),
        points_at=(keys.amount(LEARNER, FOOD), keys.bill(LEARNER)),
    ),
    LessonStep(
        tr("Follow or rest?"),
        "jungle/kitten-ginger-asleep",
        tr("You could follow, but you will need your helpers to fetch food. Rest on both of the next two turns."),
        "act buffalo 2; field 0 1; field 2 0; rest; act raccoon 1; rest",
    ),
    LessonStep(
        tr("Selling"),
        "jungle/gold",
        tr(
            "Before you take a card, each shop can sell one thing. Sell your gold: it scores 3 instead of 1. "
            "This shop will then take only gold."
        ),
        "sell gold",
    ),
    LessonStep(
        tr("Tiger: food"),
        "jungle/tiger",
        tr(
            "The tiger gives food, and more helpers get a better deal. "
            "Send all three for 8 food. Nobody goes hungry today!"
        ),
        "act tiger 3; rest",
    ),
    LessonStep(
        tr("The end is near"),
        "jungle/finish",
        tr("We skip ahead. When the fields, the rivers or the grey shared kittens run out, that round is the last."),
        points_at=(keys.SUPPLY,),
        skipped=_TO_THE_LAST_RIVERS,
    ),
    LessonStep(
        tr("What scores"),
        "icons/star",
        tr(
            "Kittens, sales and rivers bring most of your points. Leftovers bring few, "
            "so sell gold in one shop and food in the other."
        ),
        "sell gold; sell food",
    ),
    LessonStep(
        tr("Finish the game"),
        "icons/trophy",
        tr("Only three rivers are left. Send your helpers to the beaver and dig them all. Then we count the points!"),
        "act beaver 3; river 0 0 n; river 1 0 n; river 1 2 n; rest",
    ),
)

LESSON: Final = Lesson({}, _STEPS)
