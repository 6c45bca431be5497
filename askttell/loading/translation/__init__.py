"""A story's other languages: its PO files, what it adds to a language pack, and applying both."""
