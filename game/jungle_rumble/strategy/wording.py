"""The coach's claims in words, told to the player on turn."""

from collections.abc import Sequence

from game.core.judging.claims import Claim, joined
from game.core.text import Text, tr, trn
from game.jungle_rumble.moves import Act, Hire, Move, Sell, Wake
from game.jungle_rumble.names import EXPERT_NAMES
from game.jungle_rumble.pieces import HELPER
from game.jungle_rumble.strategy.reasons import Kind


def reason(line: Sequence[Move], claims: Sequence[Claim], names: Sequence[str]) -> Text:
    text = joined([_words(claim, names) for claim in claims])
    # Waking or selling gains little by itself, so the act that it leads to is named too.
    if isinstance(line[0], Wake | Sell) and any(claim.kind is not Kind.SALES for claim in claims):
        act = next(move for move in line if isinstance(move, Act))
        return trn(
            "with {n} helper sent to the {expert}, {reason}",
            "with {n} helpers sent to the {expert}, {reason}",
            act.helpers,
            expert=EXPERT_NAMES[act.expert],
            reason=text,
        )
    return text


def _words(claim: Claim, names: Sequence[str]) -> Text:
    n, name = claim.better, names[claim.seat]
    match claim.topic:
        case (Kind.HUNGER,) if not n:
            return trn(
                "you avoid {n} hunger marker, at −3 points",
                "you avoid {n} hunger markers, at −3 points each",
                claim.other,
            )
        case (Kind.WATERS_TWO,):
            return tr("one river can then water two dry fields")
        case Kind.CARD, expert:
            return tr("{name} leads next, and then cannot take the {expert}", name=name, expert=EXPERT_NAMES[expert])
        case Kind.NO_FOLLOWING, expert:
            return tr("{name} cannot follow you to the {expert}", name=name, expert=EXPERT_NAMES[expert])
    fact = _amount(claim)
    if claim.other or claim.kind not in (Kind.WATERED, Kind.RIVER_POINTS, Kind.FIELDS):  # "You gain" says it all.
        fact = tr("{amount}, not {other}", amount=fact, other=claim.other)
    return tr("{fact}, and {use}", fact=fact, use=use) if (use := _use(claim)) else fact


def _amount(claim: Claim) -> Text:
    n = claim.better
    if claim.kind is Kind.FOOD:
        return tr("after feeding you have {n} food", n=n) if claim.about[0] else tr("you then have {n} food", n=n)
    return {
        Kind.HUNGER: trn("you get {n} hunger marker", "you get {n} hunger markers", n),
        Kind.SALES: trn("you can sell for {n} point this turn", "you can sell for {n} points this turn", n),
        Kind.WATERED: trn("you gain {n} watered field", "you gain {n} watered fields", n),
        Kind.RIVER_POINTS: trn("you gain {n} point from rivers", "you gain {n} points from rivers", n),
        Kind.FIELDS: trn("you gain {n} field", "you gain {n} fields", n),
        Kind.WITHIN_REACH: trn(
            "your next river can reach {n} dry field", "your next river can reach {n} dry fields", n
        ),
        Kind.WET_SPOTS: trn("you have {n} empty spot beside a river", "you have {n} empty spots beside a river", n),
        Kind.SEAMS: trn("you have {n} free side between two fields", "you have {n} free sides between two fields", n),
        Kind.KITTENS: trn("you then have {n} kitten", "you then have {n} kittens", n),
        Kind.CLERKS: trn("you then have {n} clerk", "you then have {n} clerks", n),
        Kind.HELPERS: trn("you then have {n} helper", "you then have {n} helpers", n),
        Kind.AWAKE: trn("you then have {n} helper awake", "you then have {n} helpers awake", n),
        Kind.GOLD: tr("you then have {n} gold", n=n),
    }[Kind(claim.kind)]


def _use(claim: Claim) -> Text | None:
    """What the thing is good for, if the game goes on long enough for that."""
    match claim.topic:
        case Kind.FOOD, _, bill if bill:
            return tr("your kittens need {n} each round", n=bill)
        case Kind.GOLD, True:
            return tr("gold hires kittens or is sold")
        case Kind.AWAKE, True:
            return tr("only helpers that are awake can work")
    return {
        Kind.WATERED: tr("each gives 1 food at every feeding"),
        Kind.FIELDS: tr("a field gives food once it is watered"),
        Kind.WET_SPOTS: tr("a field there is watered at once"),
        Kind.SEAMS: tr("a river there scores 2 points"),
        Kind.KITTENS: tr("each scores 3 points"),
        Kind.CLERKS: tr("a clerk can sell a good every turn"),
        Kind.HELPERS: tr("only helpers can be sent to work"),
    }.get(Kind(claim.kind))


def instead(better: Move, other: Move) -> Text | None:
    match better, other:
        case Act(expert), Act(same, helpers) if expert is same:
            return trn("{n} helper", "{n} helpers", helpers)
        case Act(), Act(expert, helpers) if helpers:
            return tr("{n} to the {expert}", n=helpers, expert=EXPERT_NAMES[expert])
        case Hire(), Hire(role):
            return tr("a helper") if role is HELPER else tr("a clerk")
    return None
