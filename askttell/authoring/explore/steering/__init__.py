"""Works backward from a goal to what the player could do next.

A want is something to bring about. Each has ways, and each way has wants of its own; plan.py finds
the cheapest. Ways ignore what they might spoil, so a plan is only advice: the search plays it on
the engine and sees.

Nothing here knows what a built-in means. For a condition, levers.py lists what can change the
aspects that it reads, and conditions.py tries each of those to see whether it helps.
"""
