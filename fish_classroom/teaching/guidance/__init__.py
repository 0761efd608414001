"""What every activity is made of: prompts, spots, remarks and chances."""
