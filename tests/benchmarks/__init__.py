"""Speed, memory and strength, measured side by side. Run by `make bench`, and never by the tests."""
