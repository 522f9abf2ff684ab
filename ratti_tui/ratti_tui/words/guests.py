"""What a guest is told about getting an account."""

MAKE_A_KEY = "ssh-keygen -t ed25519"  # the same on Windows, macOS and Linux
