"""Works out what can ever happen in a story, without playing it.

Every answer errs one way: what is called impossible is impossible, and what is called possible
may not be.
"""
