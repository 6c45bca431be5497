"""Works backward from a goal to what the player could do next.

A want is a function and its arguments. Called with the present `View`, it gives the ways to bring
it about, and each way has wants of its own. plan.py finds the cheapest. Ways ignore what they might
spoil, so a plan is only advice: the search plays it on the engine and sees.
"""
