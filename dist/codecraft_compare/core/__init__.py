"""The records that all parts share. An input is a `Program`, and what a side made of it a `Run`."""
