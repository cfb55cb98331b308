"""The guided first game of Zooloretto."""

from typing import Final

from game.core.text import tr
from game.ui.boards.zooloretto import keys
from game.ui.teaching.lesson import LEARNER, PARTNER, Lesson, LessonStep

_TO_A_CROWDED_ZOO = """
    draw; reveal monkey; load 2; draw; reveal flamingo; load 2; take 2; place monkey 1; place flamingo 2;
    draw; reveal zebra; load 3; draw; reveal zebra; load 3; draw; reveal elephant; load 2; draw; reveal zebra; load 3;
    take 2; place elephant 3; take 3; place zebra 2; place zebra 2; place zebra 2;
    draw; reveal elephant; load 3; draw; reveal coin; load 3; draw; reveal coin; load 3; draw; reveal flamingo; load 2;
    take 3; place elephant 3; draw; reveal panda; load 2; take 2; place flamingo 2; place panda barn;
    draw; reveal monkey; load 3; draw; reveal coin; load 3; draw; reveal flamingo; load 3; draw; reveal monkey; load 1;
    take 1; place monkey 1; take 3
"""
_TO_THE_END_STACK = """
    draw; reveal panda-male; load 3; draw; reveal coin; load 2; draw; reveal drinks; load 2; take 2; place drinks 1;
    draw; reveal panda; load 1; expand; draw; reveal elephant; load 2; draw; reveal drinks; load 2; draw;
    reveal coin; load 3; take 2; place elephant 3; place drinks 1; draw; reveal monkey; load 3; draw;
    reveal zebra-female; load 3; take 3; place monkey 4; place zebra-female 1; expand; draw; reveal monkey-male;
    load 3; draw; reveal drinks; load 2; draw; reveal flamingo; load 3; draw; reveal popcorn; load 1; take 3;
    place monkey-male 1; place flamingo 2; draw; reveal elephant-female; load 2; take 2; place drinks 1;
    place elephant-female 3; draw; reveal panda-female; load 2; take 2; place panda-female 4; draw; reveal flamingo;
    load 3; draw; reveal zebra; load 1; draw; reveal panda; load 3; take 1; place zebra 5; draw; reveal icecream;
    load 1; draw; reveal elephant-male; load 2; take 2; place elephant-male 3; draw; reveal monkey-male; load 3;
    draw; reveal zebra; load 3; draw; reveal monkey; load 3; take 1; place icecream 1; draw; reveal coin; load 3;
    draw; reveal icecream; load 3; take 3; place icecream 2; draw; reveal icecream; load 1; take 1; place icecream 2;
    draw; reveal coin; load 3; take 3; draw; reveal elephant-female; load 1; draw; reveal coin; load 2; take 1;
    place elephant-female 3; draw; reveal monkey-female; load 3; expand; draw; reveal zebra-male; load 3; draw;
    reveal elephant; load 3; take 3; place monkey-female 4; place zebra-male 5; place elephant 3; draw;
    reveal popcorn; load 1; take 1; place popcorn 3; draw; reveal flamingo-male; load 2; draw; reveal balloons;
    load 1; take 2; place flamingo-male 2; take 1; place balloons 4; draw; reveal flamingo-male; load 2; swap 2 4;
    draw; reveal elephant; load 3; draw; reveal elephant; load 3; draw; reveal balloons; load 1; draw;
    reveal elephant; load 3; take 1; place balloons 5; take 3; place elephant 3; place elephant 3; place elephant 3;
    draw; reveal monkey; load 1; draw; reveal zebra-male; load 2; take 1; place monkey 1;
"""

_STEPS = (
    LessonStep(
        tr("Welcome to your zoo!"),
        "zoo/panda-figure",
        tr(
            "These three enclosures are yours. Fill them with animals to score more points than {partner}.",
            partner=PARTNER,
        ),
        points_at=tuple(keys.Enclosure(LEARNER, index) for index in range(3)),
    ),
    LessonStep(
        tr("Draw a tile"),
        "zoo/tile-back",
        tr("On your turn you do just one thing. Begin by drawing a tile: the hand shows you where."),
        "draw; reveal panda-male",
    ),
    LessonStep(
        tr("Load a truck"),
        "zoo/truck-3",
        tr("A panda! It is not yours yet: every tile that is drawn goes onto a truck. Put it on the big one."),
        "load 3",
    ),
    LessonStep(
        tr("Take a truck"),
        "zoo/truck-3",
        tr(
            "{partner} adds a second panda. Instead of drawing, you may take a truck. Drive this one to your zoo!",
            partner=PARTNER,
        ),
        "draw; reveal panda-female; load 3; take 3",
    ),
    LessonStep(
        tr("Place your animals"),
        "zoo/panda",
        tr("Each enclosure holds just one species. Put both pandas into enclosure 1, and watch what happens."),
        "place panda-male 1; place panda-female 1",
    ),
    LessonStep(
        tr("A baby!"),
        "zoo/panda-baby",
        tr(
            "One panda had a blue mark and one a pink: a male and a female. "
            "In one enclosure, such a pair has a baby, just once."
        ),
        points_at=(keys.Animal(LEARNER, 0, 2),),
    ),
    LessonStep(
        tr("One truck a round"),
        "zoo/truck-1",
        tr(
            "With a truck, you sit out the rest of the round. Once {partner} has one too, a new round begins.",
            partner=PARTNER,
        ),
        "draw; reveal flamingo; load 1; take 1; place flamingo 2",
    ),
    LessonStep(
        tr("Wait for more?"),
        "zoo/coin-tile",
        tr(
            "Here comes another panda. Waiting can fill the truck, but {partner} might take it first. Dare to draw!",
            partner=PARTNER,
        ),
        "draw; reveal panda; load 3; draw; reveal coin; load 3",
    ),
    LessonStep(
        tr("Coins"),
        "zoo/coin",
        tr("It paid off! Take the full truck. Its coin tile turns into a coin that you can spend."),
        "draw; reveal popcorn; load 3; take 3",
    ),
    LessonStep(
        tr("A full enclosure"),
        "icons/star",
        tr(
            "Fill enclosure 1 with this panda. "
            "It will score 5 points, and the bank pays you the bonus coin lying there."
        ),
        "place panda 1",
    ),
    LessonStep(
        tr("Stalls"),
        "zoo/popcorn",
        tr("A stall goes beside an enclosure: try number 3. Each different kind of stall is worth 2 points."),
        "place popcorn 3",
    ),
    LessonStep(
        tr("The barn"),
        "zoo/barn",
        tr(
            "We skip ahead three rounds. These two fit no enclosure, so they go to the barn. "
            "Each species there costs 2 points."
        ),
        "place monkey barn; place flamingo barn",
        skipped=_TO_A_CROWDED_ZOO,
    ),
    LessonStep(
        tr("Expand: 3 coins"),
        "zoo/build",
        tr("Instead of drawing or taking a truck, you may spend money. Pay 3 coins to open a new enclosure."),
        "expand",
    ),
    LessonStep(
        tr("Move: 1 coin"),
        "zoo/monkey",
        tr("Now there is room for the monkey. Pay 1 coin to move it out of the barn."),
        "draw; reveal coin; load 1; move monkey barn 4",
    ),
    LessonStep(
        tr("Swap: 1 coin"),
        "icons/swap",
        tr("Swap your pandas and zebras. Each herd will be just one short of full, and that scores well too."),
        "take 1; swap 1 2",
    ),
    LessonStep(
        tr("Buy: 2 coins"),
        "zoo/panda",
        tr(
            "{partner} has a truck, so you go again. Buy the panda from the other barn: nobody may say no!",
            partner=PARTNER,
        ),
        "buy 2 panda 2",
    ),
    LessonStep(
        tr("Discard: 2 coins"),
        "zoo/flamingo",
        tr("The flamingo in your barn still costs you 2 points. Pay 2 coins to send it off to a new home."),
        "discard flamingo",
    ),
    LessonStep(
        tr("The last round"),
        "zoo/end-flag",
        tr("We skip ahead until only the red stack is left. Drawing from it makes this round the last. Go on!"),
        "draw; reveal zebra; load 2",
        skipped=_TO_THE_END_STACK,
    ),
    LessonStep(
        tr("How enclosures score"),
        "icons/star",
        tr(
            "Look at the signs. 8/5 means 8 points when full, and 5 with one space empty. "
            "Smaller herds score 1 an animal, but only beside a stall."
        ),
        points_at=tuple(keys.Sign(LEARNER, index) for index in range(5)),
    ),
    LessonStep(
        tr("Finish the game"),
        "icons/trophy",
        tr("Take the truck with the zebras and bring them home. Then we count the points!"),
        "take 2; place zebra-male 5; place zebra 5",
    ),
)

LESSON: Final = Lesson({"species": ["elephant", "flamingo", "monkey", "panda", "zebra"]}, _STEPS)
