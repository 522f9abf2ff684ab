"""What a transaction knows by itself."""

import time


async def test_any_transaction_knows_the_time_which_then_stands_still(door):
    def times(transaction):
        first = transaction.now, transaction.utc
        while time.time() * 1000 < first[1] + 5:
            pass
        return first, (transaction.now, transaction.utc)

    beat = door.hub.heartbeat.latest
    (now, utc), later = await door.hub.database.read(times)
    assert now >= beat.uptime
    assert abs(utc - time.time() * 1000) < 60_000
    assert later == (now, utc)
