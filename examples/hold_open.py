import json
import subprocess

with subprocess.Popen(["./bestmove", "batch"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as engine:
    def ask(**request):
        print(json.dumps(request), file=engine.stdin, flush=True)
        return json.loads(engine.stdout.readline())

    for draw in ["KD", "JC"]:
        print(draw, ask(op="rummy.solve", rules="gin", hand="AS 2S 3S 7H 7D 7C 9C 10C 2H 4D " + draw)["penalty"])
