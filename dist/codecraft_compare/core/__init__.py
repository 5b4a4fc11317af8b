"""The records that all parts share. An input is a `Program`, and one side's result a `Run`."""
