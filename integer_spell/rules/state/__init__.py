"""The run as plain data, with the commands that go in and the events that come out."""
