"""Where the tiles lie on a truck that is being unloaded. They stay put, though the rules' list of them closes up."""

from game.zooloretto.state import State, Tiles


class Unloading:
    def __init__(self) -> None:
        self._turn = 0, 0
        self._load: Tiles = ()

    def begin(self, state: State, load: Tiles) -> None:
        self._turn, self._load = (state.round, state.seat), load

    def crates(self, state: State) -> list[int]:
        """Of each waiting tile. They lie packed on a truck whose arrival was not seen."""
        crates, end = [], len(self._load) if self._turn == (state.round, state.seat) else 0
        # From the back, since of two like tiles the rules take the first.
        for tile in reversed(state.waiting):
            end = next((crate for crate in reversed(range(end)) if self._load[crate] == tile), -1)
            if end < 0:
                self.begin(state, state.waiting)
                return list(range(len(state.waiting)))
            crates.append(end)
        return crates[::-1]
