"""What a lesson is made of, and how it is played."""
