"""Plays one game through the JSON protocol, with nothing but Python and ssh.

Usage: python example_bot.py OPPONENT SSH-COMMAND...   (OPPONENT is a bot level, or "person")
As in: python example_bot.py easy ssh -p 2222 mybot@localhost
"""

import json
import subprocess
import sys


def choose(state):
    """Fire if the next slot is loaded, and load it if not."""
    me = state["view"]["robots"][state["seat"]]
    next_slot = 5 if me["spin"] == "cw" else 1
    wishes = ["rotate"] if any(card.startswith("W") for card in me["slots"][next_slot]) else []
    wishes += [f"play {card} {next_slot}" for card in me["hand"] if card.startswith("W")]
    return next(action for action in [*wishes, "draw", *state["legal"]] if action in state["legal"])


def main(opponent, *ssh):
    with subprocess.Popen([*ssh, "api"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:

        def send(**message):
            print(json.dumps(message), file=server.stdin, flush=True)

        for message in map(json.loads, server.stdout):
            if message["type"] == "hello":
                send(type="play", bot=None if opponent == "person" else opponent)
            elif message["type"] == "state":
                seat = message["seat"]
                if message["legal"]:
                    send(type="move", seq=message["seq"], action=choose(message))
            elif message["type"] == "over":
                print({seat: "I won", 1 - seat: "I lost", None: "A tie"}[message["winner"]], f"({message['reason']})")
                server.stdin.close()
            elif message["type"] == "error":
                sys.exit(message["message"])
    return server.returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 2 else __doc__)
