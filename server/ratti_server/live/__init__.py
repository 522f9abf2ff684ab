"""Who is connected to this process, and what each follows. Visits reach it only through `services.py`."""
