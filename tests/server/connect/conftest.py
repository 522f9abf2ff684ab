import pytest

from support.connecting import Connect, ssh_to


@pytest.fixture
def connect(tmp_path):
    """Starts `ratti-lab connect`, on a door or with any other command in place of ssh."""
    started = []

    def start(door, *options, name="robo", port=None, **more):
        ssh = door if isinstance(door, list) else ssh_to(door, tmp_path, name, port)
        started.append(Connect(tmp_path / f"run-{len(started)}", ssh, *options, **more))
        return started[-1]

    yield start
    for run in started:
        run.kill()
