"""What users call: check the arguments, pose the problem, and wrap the answer."""
