"""One seat of any game as a Gymnasium environment."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import Env
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from . import _spaces
from ._native import Error, IllegalMoveError, Player

Observation = NDArray[np.float32]
Info = dict[str, Any]


class GymnasiumEnv(Env[Observation, Any]):
    """The agent has one seat, and built-in players have the others."""

    metadata = {"render_modes": _spaces.RENDER_MODES, "render_fps": 1}

    def __init__(
        self,
        game: str,
        opponent: str = "level1",
        *,
        partner: str | None = None,
        seat: int | None = None,
        position: str | None = None,
        nodes: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        """Without a `seat`, each game draws one. A `partner` is by default like the opponents.

        `nodes` limits those players, so that a seed repeats. Levels keep to their own by default,
        and the other players to 1,000.
        """
        self.game = _spaces.new_game(game, position, render_mode)
        self.render_mode = render_mode
        self.observation_space = _spaces.observation_space(self.game)
        self.action_space = Discrete(self.game.action_count)
        self._names = {False: opponent, True: partner or opponent}
        self._fixed_seat, self._nodes = seat, nodes
        self.seat = 1 if seat is None else seat
        self._players: dict[int, tuple[Player, int]] = {}
        self._has_ended = True
        # A seat or a player that this game lacks is refused now, and not in the middle of training.
        self.game.side(self.seat)
        for name in self._names.values():
            Player(name).choose(self.game, nodes=1)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        game = self.game
        for _ in range(100):
            game.reset(self._new_seed())
            self.seat = self._fixed_seat or 1 + int(self.np_random.integers(game.seats))
            self._players = {seat: self._new_player(seat) for seat in range(1, game.seats + 1)}
            self._let_others_move()
            if not game.over:
                self._has_ended = False
                return game.observation(self.seat), self._info()
        raise Error(f"the game ends before seat {self.seat} has a move")

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        """An illegal action loses the game, and `info["illegal"]` says why."""
        if self._has_ended:
            raise Error("no game is under way; call reset")
        try:
            self.game.play(action, self.seat)
        except IllegalMoveError as error:
            reward, self._has_ended, extra = -1.0, True, {"illegal": str(error)}
        else:
            self._let_others_move()
            reward, self._has_ended, extra = (
                _spaces.reward(self.game, self.seat),
                self.game.over,
                {},
            )
        if self.render_mode == "human":
            self.render()
        return (
            self.game.observation(self.seat),
            reward,
            self._has_ended,
            False,
            self._info() | extra,
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """For each action, whether it is legal now."""
        return self.game.action_mask(self.seat)

    def render(self) -> Any:
        """The game as the agent has seen it."""
        return _spaces.render(self.game.seen_by(self.seat), self.render_mode)

    def _info(self) -> Info:
        return {"seat": self.seat, "action_mask": self.action_masks().view(np.int8)}

    def _new_seed(self) -> int:
        return int(self.np_random.integers(1 << 63))

    def _new_player(self, seat: int) -> tuple[Player, int]:
        name = self._names[self.game.side(seat) == self.game.side(self.seat)]
        usual = 1 << 32 if name.lower().startswith("level") else 1000
        return Player(name, self._new_seed()), self._nodes or usual

    def _let_others_move(self) -> None:
        while (seat := self.game.seat) and seat != self.seat:
            player, nodes = self._players[seat]
            self.game.play(player.choose(self.game, nodes=nodes))


gym_env = GymnasiumEnv
