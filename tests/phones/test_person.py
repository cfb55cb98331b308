"""A person's page on a phone."""

from tests.phones.sockets import let_in
from tests.phones.test_studies import shelves
from tests.ui.driver import golden


def test_what_was_earned_outlasts_a_restart_a_rename_and_a_change_of_phone(computers):
    computer = computers()
    _, ann, _ = computer.play("jungle-rumble")
    computer.move(*golden("jungle-rumble-2p-01").moves)
    praise = computer.until(lambda: ann.turn["results"])["praise"][0]
    assert praise["badge"] and praise["text"].startswith("New badges")
    id = computer.home.named("Ann").id
    computer.home.note(id, "stars", {"jungle-rumble/dinner-time": 2})

    def earned(phone):
        *_, game, badges = shelves(computer, phone, "statistics")
        family, best = game["parts"]
        return (
            game["figures"],
            family,
            best["look"]["size"],
            [each["title"] for each in badges["medals"] if each["earned"]],
        )

    before = earned(ann)
    assert ["Stars", "2/60"] in before[0] and before[1]["rows"][0]["text"] == "Bob" and "Welcome aboard" in before[3]
    computer.home.rename(id, "Annie", "tiger")
    computer.close()
    computer = computers()
    table, spare = computer.lobby(), computer.connect()
    spare.enter(person=next(face["id"] for face in spare.room["faces"] if face["name"] == "Annie"))
    computer.until(lambda: let_in(table) or spare.room["name"])
    assert earned(spare) == before
