"""Pure number theory: classes of numbers, conditions on them, and reading an entry."""
