"""The SSH server. Its public surface is the `ratti-server` command, and what it serves."""

import warnings

# asyncssh mentions old algorithms as it loads. The warnings would bury our own first line.
warnings.filterwarnings("ignore", message=".*deprecated", module=r"asyncssh\.crypto")
