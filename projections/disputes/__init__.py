"""What `dispute`, `ruling`, `undo` and `reveal` say they did, or would do.

Without --gm they tell only what the players can see, besides what the user typed.
"""
