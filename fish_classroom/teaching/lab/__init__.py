"""The chance lab: predict, run real trials, and compare them with the chance."""
