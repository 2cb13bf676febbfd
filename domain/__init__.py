"""Events, state and rules: plain functions over attrs values."""
