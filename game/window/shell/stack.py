"""The scenes that are open, one over another."""

from collections.abc import Callable, Iterator

from game.window.shell.scene import Scene


class SceneStack:
    """A scene is closed as it leaves. `changing` is called before each change."""

    def __init__(self, changing: Callable[[], None], at_a_tabletop: Callable[[], bool]) -> None:
        self._scenes: list[Scene] = []
        self._changing = changing
        self._at_a_tabletop = at_a_tabletop

    def __len__(self) -> int:
        return len(self._scenes)

    def __iter__(self) -> Iterator[Scene]:
        """From the bottom. It passes over those that are closed meanwhile."""
        return (scene for scene in tuple(self._scenes) if scene in self._scenes)

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    @property
    def turnable(self) -> bool:
        return self._at_a_tabletop() and self.top.one_sided

    def shows(self, scene: Scene) -> bool:
        return self._scenes[-1:] == [scene]

    def push(self, scene: Scene, turn: int | None = None) -> None:
        """Unless given a `turn`, the scene faces the same way as the one that it covers."""
        scene.turn = turn if turn is not None else self.top.turn if self else 0
        scene.language = self.top.readers_language() if self else None
        self._change(len(self), scene)

    def pop(self) -> None:
        """What comes to light faces the same reader, if it can be turned."""
        if self.turnable and len(self) > 1 and self._scenes[-2].one_sided:
            self._scenes[-2].turn = self.top.turn
        self._change(len(self) - 1)

    def uncover(self, scene: Scene) -> None:
        """Pops whatever lies over it."""
        while scene in self._scenes[:-1]:
            self.pop()

    def reset(self, scene: Scene | None, turn: int | None = None) -> None:
        """Closes every other scene. Unless given a `turn`, it faces the reader of the last, if it can be turned."""
        if self and scene and scene.one_sided and self._at_a_tabletop():
            scene.turn = self.top.turn if turn is None else turn
        self._change(0, scene)

    def _change(self, keep: int, new: Scene | None = None) -> None:
        self._changing()
        while len(self) > keep:
            self._scenes.pop().close()
        if new is not None:
            self._scenes.append(new)
