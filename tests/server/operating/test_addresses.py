"""The address that a server shows, when it listens on all of them."""

import socket
from pathlib import Path

import psutil
import pytest

from ratti_server.config import Config
from ratti_server.runtime.addresses import likeliest_first, with_own_address


def test_the_real_network_comes_before_tunnels_and_containers():
    found = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("tailscale0", "100.64.0.7"), ("wlan0", "fe80::1")]
    found += [("wlan0", "2001:db8::7"), ("wlan0", "192.168.1.20"), ("eth0", "169.254.3.3")]
    assert likeliest_first(found, with_ipv6=False) == ["192.168.1.20", "100.64.0.7", "172.17.0.1"]
    assert likeliest_first(found, with_ipv6=True)[:2] == ["192.168.1.20", "2001:db8::7"]


def test_a_server_on_every_address_shows_one_of_the_machines_own():
    own = {each.address for card in psutil.net_if_addrs().values() for each in card if each.family == socket.AF_INET}
    own = {address for address in own if not address.startswith(("127.", "169.254."))}
    config, others = with_own_address(Config(Path(), Path(), host="0.0.0.0"))
    assert {config.ssh_line().split()[-1], *others} == (own or {"localhost"})


@pytest.mark.parametrize(
    ("options", "shown"),
    [({}, "localhost"), ({"host": "0.0.0.0", "public_address": ("club.example", None)}, "club.example")],
)
def test_loopback_and_a_given_address_stay(options, shown):
    assert with_own_address(Config(Path(), Path(), **options))[0].ssh_line() == f"ssh -p 2222 {shown}"
