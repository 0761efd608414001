"""Rules, records, odds and advice. Nothing here knows words, files, clocks or the screen."""
