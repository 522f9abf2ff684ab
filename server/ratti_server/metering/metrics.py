"""What Prometheus can read."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

CONNECTIONS = Gauge("ratti_connections", "Open connections, from SSH clients and from browsers")
BROWSERS = Gauge("ratti_browsers", "Pages that are connected")
PAGE_REQUESTS = Counter("ratti_page_requests", "Answers to browsers' requests, apart from sockets", ["status"])
LOGINS = Counter("ratti_logins", "Completed logins")
GAMES = Gauge("ratti_games", "Running games, on all servers of this database")
MOVE_SECONDS = Histogram("ratti_move_seconds", "From a move's arrival until it is durable", buckets=_SECONDS)
LOOP_LAG = Histogram("ratti_loop_lag_seconds", "How late the event loop runs", buckets=_SECONDS)
STRAIN = Gauge("ratti_strain", "0 with full animation, 1 with less, 2 with none, 3 while newcomers are refused")
FRAMES = Counter("ratti_frames", "Screen updates sent")
REFUSALS = Counter("ratti_refusals", "Requests turned down", ["reason"])
MESSAGES = Counter("ratti_messages", "Tries at sending a nudge or an announcement", ["service", "outcome"])
