"""A client for bestmove, and its match-3 levels as Gymnasium environments."""

import gymnasium

from .client import BestmoveError, Client
from .env import Match3Env, Match3VectorEnv

__all__ = ["BestmoveError", "Client", "Match3Env", "Match3VectorEnv"]

gymnasium.register(
    "bestmove/Match3-v0",
    entry_point="bestmove.env:Match3Env",
    vector_entry_point="bestmove.env:Match3VectorEnv",
)
