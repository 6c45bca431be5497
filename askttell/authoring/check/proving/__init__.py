"""Works out what can ever happen in a story, without playing it.

`Reachability` starts from the opening and adds every rule that could fire until nothing changes.
For each rule, `Encoder` turns its conditions and its rivals' into a formula, and `solve` looks for
values within `Domains` that satisfy it.

It over-approximates: what it calls impossible is impossible, but what it calls possible may not be.
"""
