"""Gymnasium environments for a match-3 level: `Match3Env` plays one game, and `Match3VectorEnv` plays many at once."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .client import Client
from .games import RENDER_MODES, RESTART, WAIT, Games, Level, Observation, Reward

Info = dict[str, Any]
Cell = tuple[int, int]

# `gymnasium.make` takes this value of `max_episode_steps` for no limit.
NO_STEP_LIMIT = -1


def _deal(seed: int | None, random: np.random.Generator) -> int:
    """Return the seed for a new game.

    An explicit seed gives the same game as `match3 start --seed`. Without one, the seed is drawn from `random`.
    """
    return int(random.integers(2**63)) if seed is None else seed % 2**63


def _checked(
    actions: ArrayLike, shape: tuple[int, ...], count: int, used: NDArray[np.bool_] | bool = True
) -> NDArray[np.int64]:
    given = np.asarray(actions)
    if given.shape != shape or given.dtype.kind not in "iu" or (((given < 0) | (given >= count)) & used).any():
        wanted = f"{shape[0]} whole numbers" if shape else "a whole number"
        raise ValueError(f"the action is {actions!r}; expected {wanted} from 0 to {count - 1}")
    return given.astype(np.int64).reshape(-1)


class Match3Env(gymnasium.Env[Observation, int | np.integer[Any]]):
    """A Gymnasium environment that plays one game of a match-3 level.

    `level` is the path of a level file, or the level as a mapping. `reward` chooses what a move earns:

    - "goals": the fraction of the level's goals that the move completed;
    - "score": the points that the move scored;
    - "win": 1 for the move that wins, and 0 for any other.

    An illegal action changes nothing, and sets `info["illegal"]`. After 100 of them in a row, the game is truncated.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}

    def __init__(
        self, level: Level, *, reward: Reward = "goals", render_mode: str | None = None, client: Client | None = None
    ) -> None:
        self._games = Games(level, reward, render_mode, client)
        self._started = False
        self.render_mode = render_mode
        self.goals = self._games.goals
        self.observation_space = self._games.observation_space
        self.action_space = self._games.action_space

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self._games.start([_deal(seed, self.np_random)])
        self._started = True
        return self._seen()

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, Info]:
        if not self._started:
            raise ResetNeeded("call reset before step")
        reward = self._games.step(_checked(action, (), int(self._games.action_space.n)), [])
        observation, info = self._seen()
        return observation, float(reward[0]), bool(self._games.over[0]), bool(self._games.stalled()[0]), info

    def _seen(self) -> tuple[Observation, Info]:
        observation = {name: rows[0] for name, rows in self._games.observation().items()}
        info = {name: values[0] for name, values in self._games.info().items()}
        return observation, info | {"action_mask": observation["action_mask"].copy()}

    def action_masks(self) -> NDArray[np.bool_]:
        """Return a boolean for each action, which is true if the action is legal now."""
        return np.array(self._games.mask()[0], np.bool_)

    def swap(self, action: int) -> tuple[Cell, Cell]:
        """Return the two cells that an action swaps, each as (row, column) counted from 1."""
        cell, down = divmod(int(action), 2)
        row, column = divmod(cell, self._games.columns)
        return (row + 1, column + 1), (row + 1 + down, column + 2 - down)

    def state(self) -> str:
        """Return the game's state for `match3.step`. It reveals the future refills, so keep it from the agent."""
        return self._games.state()

    def render(self) -> Any:
        return next(iter(self._games.render()), None)

    def close(self) -> None:
        self._games.close()


class Match3VectorEnv(VectorEnv[Observation, NDArray[np.int64], NDArray[Any]]):
    """A Gymnasium vector environment that plays `num_envs` games of one level, and steps them all in one request.

    Each game plays exactly as a `Match3Env` with the same seed would. A game that has ended restarts at the next step,
    and its action in that step is ignored. `max_episode_steps` truncates each game after that many steps, as
    Gymnasium's `TimeLimit` does for a single environment.
    """

    metadata = {**Match3Env.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        level: Level,
        num_envs: int = 1,
        *,
        reward: Reward = "goals",
        render_mode: str | None = None,
        client: Client | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        if num_envs < 1:
            raise ValueError(f"num_envs is {num_envs}; expected 1 or more")
        if max_episode_steps is not None and max_episode_steps < 1 and max_episode_steps != NO_STEP_LIMIT:
            raise ValueError(f"max_episode_steps is {max_episode_steps}; expected 1 or more")
        self._max_steps = None if max_episode_steps == NO_STEP_LIMIT else max_episode_steps
        self._steps = np.zeros(num_envs, np.int64)
        self._games = Games(level, reward, render_mode, client)
        self._randoms = [seeding.np_random()[0] for _ in range(num_envs)]
        self._started = False
        self._due = np.zeros(num_envs, np.bool_)
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.goals = self._games.goals
        self.single_observation_space = self._games.observation_space
        self.single_action_space = self._games.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Start new games. Game n gets the seed `seed + n`, or `seed[n]` if `seed` is a list.

        The option `reset_mask` restarts only some of the games, and the info then covers only those.
        """
        if seed is None or isinstance(seed, int):
            super().reset(seed=seed)
            seed = [None if seed is None else seed + n for n in range(self.num_envs)]
        chosen = np.asarray((options or {}).get("reset_mask", [True] * self.num_envs), np.bool_)
        if len(seed) != self.num_envs or chosen.shape != (self.num_envs,):
            raise ValueError(f"expected a seed, and a place in any reset_mask, for each of the {self.num_envs} games")
        if not (self._started or chosen.all()):
            raise ResetNeeded("reset all the games first")
        deals = []
        for n in np.flatnonzero(chosen).tolist():
            if seed[n] is not None:
                self._randoms[n] = seeding.np_random(seed[n])[0]
            deals.append(_deal(seed[n], self._randoms[n]))
        if chosen.all():
            self._games.start(deals)
        else:
            self._games.step(np.where(chosen, RESTART, WAIT), deals)
        self._started = True
        self._due &= ~chosen
        self._steps[chosen] = 0
        return self._seen(chosen)

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        if not self._started:
            raise ResetNeeded("call reset before step")
        given = _checked(actions, (self.num_envs,), int(self._games.action_space.n), ~self._due)
        deals = [_deal(None, self._randoms[n]) for n in np.flatnonzero(self._due).tolist()]
        rewards = self._games.step(np.where(self._due, RESTART, given), deals)
        terminated, truncated = self._games.over & ~self._due, self._games.stalled()
        self._steps = np.where(self._due, 0, self._steps + 1)
        if self._max_steps is not None:
            truncated |= self._steps >= self._max_steps
        self._due = terminated | truncated
        observation, info = self._seen(np.ones(self.num_envs, np.bool_))
        return observation, rewards, terminated, truncated, info

    def _seen(self, told: NDArray[np.bool_]) -> tuple[Observation, Info]:
        """Return the observation and info. As in Gymnasium, the info has zeros for the games that `told` leaves out."""
        observation = self._games.observation()
        info = {name: np.array(values) for name, values in self._games.info().items()}
        info["action_mask"] = observation["action_mask"].copy()
        for values in info.values():
            values[~told] = 0
        return observation, info | {f"_{name}": told.copy() for name in info}

    def action_masks(self) -> NDArray[np.bool_]:
        """Return a row for each game, with a boolean for each action that is true if the action is legal now."""
        return self._games.mask().astype(np.bool_)

    def render(self) -> tuple[Any, ...] | None:
        return tuple(self._games.render()) or None

    def close_extras(self, **kwargs: Any) -> None:
        # Gymnasium also calls this if the constructor failed, as when the level was refused.
        if hasattr(self, "_games"):
            self._games.close()
