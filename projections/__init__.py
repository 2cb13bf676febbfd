"""Views derived from events. They select and narrate; they hold no rule."""
