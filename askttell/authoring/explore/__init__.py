"""Finds lines that a player can type to reach each rule and ending.

explorer.py shares the time between searching.py and shortening.py. They have three means:
pursuit.py goes after one goal, guided by steering/, which works out what the goal still lacks;
wandering.py plays at random; and sweep.py tries all that matters to the goal (relevance.py), for
the shortest way or a proof that there is none. All play on the real engine through driver.py, and
logbook.py believes nothing that it has not typed into a new game.
"""
