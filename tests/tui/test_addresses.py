import pytest

from ratti_values.addresses import is_worth_scanning


@pytest.mark.parametrize("host", ["ratti.example.org", "192.168.1.20:8080", "[fd00::7]", "localhost.example.org"])
def test_an_address_that_a_phone_can_reach_is_worth_scanning(host):
    assert is_worth_scanning(f"http://{host}/join/k3x9")


@pytest.mark.parametrize(
    "host",
    ["localhost:8080", "LocalHost.", "club.localhost", "127.3.2.1", "0.0.0.0", "[::1]:80", "[::]", "[::ffff:7f00:1]"],
)
def test_an_address_of_this_computer_is_not(host):
    assert not is_worth_scanning(f"http://{host}/join/k3x9")


def test_nor_is_a_shut_door():
    assert not is_worth_scanning(None)
