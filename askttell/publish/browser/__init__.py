"""The Python that runs inside a page. It may import nothing that needs a file or a network."""
