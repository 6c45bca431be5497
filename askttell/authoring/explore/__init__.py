"""Finds lines that a player can type to reach each rule and ending.

explorer.py shares out the time. pursuit.py goes after one goal, steered by steering/, which works
out what the goal still lacks; wandering.py plays at random; sweep.py tries everything that matters
(relevance.py), for the shortest way or a proof that there is none. All play through driver.py,
and logbook.py believes nothing that it has not replayed.
"""
