"""Every game as a PettingZoo environment."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete, Space
from numpy.typing import NDArray
from pettingzoo import AECEnv

from . import _spaces

Observation = dict[str, NDArray[Any]]


class PettingZooEnv(AECEnv[str, Observation, Any]):
    """The agents are `player_0`, `player_1` and so on, for seats 1, 2 and so on."""

    metadata = {
        "name": "folkplay",
        "render_modes": _spaces.RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(self, game: str, position: str | None, render_mode: str | None) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.game = _spaces.new_game(game, position, render_mode)
        self.render_mode = render_mode
        self.possible_agents = [f"player_{index}" for index in range(self.game.seats)]
        self._seats = {agent: index + 1 for index, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: Discrete(self.game.action_count) for agent in self._seats}
        self.observation_spaces = {agent: self._new_space() for agent in self._seats}
        self.reset()

    def _new_space(self) -> Space[Any]:
        mask = Box(0, 1, (self.game.action_count,), np.int8)
        return Dict(observation=_spaces.observation_space(self.game), action_mask=mask)

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.game.reset(seed)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[(self.game.seat or 1) - 1]

    def observe(self, agent: str) -> Observation:
        game, seat = self.game, self._seats[agent]
        mask = game.action_mask(seat).view(np.int8)
        if seat != game.seat:
            # In pairs a partner may be due too, but it is the agent's turn that counts here.
            mask[:] = 0
        return {"observation": game.observation(seat), "action_mask": mask}

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.game.play(action)
        if seat := self.game.seat:
            self.agent_selection = self.agents[seat - 1]
        else:
            self.rewards = {it: _spaces.reward(self.game, seat) for it, seat in self._seats.items()}
            self._cumulative_rewards = self.rewards.copy()
            self.terminations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        return _spaces.render(self.game, self.render_mode)

    def close(self) -> None:
        pass


def env(game: str, *, position: str | None = None, render_mode: str | None = None) -> PettingZooEnv:
    """A PettingZoo AEC environment. Its observations have `observation` and `action_mask`."""
    return PettingZooEnv(game, position, render_mode)
