"""Short visual effects: sparks, sigils and rising numbers. None of them touches the run or its dice."""
