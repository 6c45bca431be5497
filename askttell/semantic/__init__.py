"""The optional sentence-embedding model behind `understanding: semantic`.

It is apart from `understanding` because it needs files and numpy, which the engine may not use.
"""
