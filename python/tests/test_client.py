import copy
import os
import pickle
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import bestmove
from bestmove import BestmoveError, Client


def test_a_reply_is_the_protocols(client):
    reply = client.call("match3.play", rules="plain", board=".22./1121", from_=np.array([2, 3]), to=(2, 4), seed=None)
    assert reply["score"] == 6


def test_an_error_names_its_place_and_the_client_goes_on(client):
    with pytest.raises(BestmoveError, match='^board, line 2, column 2: found "!"') as caught:
        client.call("match3.moves", rules="plain", board="12\n1!")
    assert pickle.loads(pickle.dumps(caught.value)).kind == "invalid"
    assert client.call("match3.moves", {"rules": "plain", "board": "12\n21"})["moves"] == []


def test_threads_get_their_own_replies(client):
    with ThreadPoolExecutor(4) as pool:
        replies = pool.map(lambda n: client.call("match3.generate", rows=4, columns=4, colours=4, id=n), range(200))
    assert [reply["id"] for reply in replies] == list(range(200))


def test_a_level_file_may_have_a_mark_and_comments(client, tmp_path, citadel):
    path = tmp_path / "my level.json"
    path.write_text("// a draft\r\n" + citadel.read_text(), encoding="utf-8-sig")
    assert client.level(path) == client.level(citadel)
    path.write_text('{"board": "????",\n "moves": 0, "goals": {"score": 1}}')
    with pytest.raises(BestmoveError, match="my level.json, line 2, column 2: moves is 0"):
        client.level(path)


def test_an_interrupted_request_leaves_no_reply_for_the_next(citadel):
    def interrupt(*_):
        raise KeyboardInterrupt

    before = signal.signal(signal.SIGALRM, interrupt)
    with Client() as client:
        level = client.level(citadel)
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        with pytest.raises(KeyboardInterrupt):
            client.call("match3.simulate", level=level, games=10**9)
        signal.signal(signal.SIGALRM, before)
        assert client.level(citadel) == level


def test_a_copy_and_a_fork_have_processes_of_their_own(client, citadel):
    level = client.level(citadel)
    with copy.deepcopy(client) as other:
        assert other.level(citadel) == level
    child = os.fork()
    if child == 0:
        same = client.level(citadel) == level
        client.close()
        os._exit(0 if same else 1)
    assert os.waitpid(child, 0)[1] == 0
    assert client.level(citadel) == level


def test_the_client_needs_only_the_standard_library():
    program = """
from bestmove import *
print(Client().call("pieces.pairs", pieces="12 21")["pairs"])
from bestmove import Match3Env
"""
    hidden = "import sys; sys.modules.update(gymnasium=None, numpy=None)"
    path = {"PYTHONPATH": os.path.dirname(bestmove.__path__[0])}
    command = [sys.executable, "-c", hidden + program]
    run = subprocess.run(command, capture_output=True, text=True, env=os.environ | path)
    assert run.stdout == "1\n"
    assert "ImportError: Match3Env needs Gymnasium" in run.stderr


def test_a_puzzle_file_is_packed_as_it_was_opened(client, root):
    opened = client.call("pieces.puzzle", file=(root / "examples/puzzles/chessboard.json").read_text())
    assert client.call("pieces.pack", opened, count=True)["distinct"] == 65


def test_a_process_that_ends_is_an_error():
    with pytest.raises(ConnectionError, match="ended with code 3"):
        Client([sys.executable, "-c", "exit(3)"]).call("match3.generate")
