"""The JSON and CSV that programs send and read. `docs/protocol.md` is the reference."""
