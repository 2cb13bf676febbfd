"""From a report's blocks to each output format. Users' text stays text in all of them."""
