"""Transcripts: a play written down, and replayed as a test.

`reading` parses one and finds its story, `writing` makes one from inputs and turns, and `replay`
plays one again.
"""
