"""Finds the address at which others on the network can reach this machine."""

from collections.abc import Iterable
from dataclasses import replace
from ipaddress import ip_address

import ifaddr

from ..config import Config

EVERY_ADDRESS = ("0.0.0.0", "::")
_ONLY_FOR_CONTAINERS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "podman", "cni", "lxc", "lxd", "bridge")
_TUNNELS = ("tun", "tap", "utun", "wg", "tailscale", "zt")


def with_own_address(config: Config) -> tuple[Config, list[str]]:
    """Gives a server on every address its likeliest public one, if it has none. Also returns the others."""
    if config.public_address or config.host not in EVERY_ADDRESS:
        return config, []
    found = [
        (card.name, each.ip if isinstance(each.ip, str) else each.ip[0])
        for card in ifaddr.get_adapters()
        for each in card.ips
    ]
    addresses = likeliest_first(found, with_ipv6=config.host == "::")
    return (replace(config, public_address=(addresses[0], None)) if addresses else config), addresses[1:]


def likeliest_first(found: Iterable[tuple[str, str]], *, with_ipv6: bool) -> list[str]:
    """Orders addresses, each given after its interface's name: the real network's first, and IPv4 before IPv6."""
    ranks = {}
    for interface, text in found:
        address = ip_address(text)
        if not (address.is_loopback or address.is_link_local) and (with_ipv6 or address.version == 4):
            ranks[text] = interface.startswith(_ONLY_FOR_CONTAINERS), interface.startswith(_TUNNELS), address.version
    return sorted(ranks, key=ranks.__getitem__)
