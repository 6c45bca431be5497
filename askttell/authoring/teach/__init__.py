"""Teaching a story: turning playtests' lines, and a model's proposals, into `examples`.

`cases` picks the lines to ask the writer about, `taught` keeps the answers in a file, and `changes`
says what they did. `proposals` sifts a model's lines, and `comparing` scores a model.
"""
