"""Everything that outlives a process. Functions here run in a database thread, inside one transaction."""
