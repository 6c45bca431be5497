"""Finds lines that a player can type to reach each rule and ending.

explorer.py divides the time between finding routes (searching.py) and shortening them
(shortening.py). There are three strategies: pursuit.py follows plans made by steering/;
wandering.py plays at random; and sweep.py searches breadth first over what matters to the goal
(relevance.py), for the shortest route or a proof that there is none. All play the real engine
through driver.py, and logbook.py accepts a route only after typing it into a new game.
"""
