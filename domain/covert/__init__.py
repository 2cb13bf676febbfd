"""Covert Ops: step-die skills for hiding, tailing, disguise and picking pockets."""
