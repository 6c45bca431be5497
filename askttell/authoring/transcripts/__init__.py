"""Transcripts: a play written down, and replayed as a test.

`reading` parses one and finds its story, `writing` makes one from inputs and turns, `recording`
keeps one during play, `replay` plays one again, and `updating` brings one up to date.
"""
