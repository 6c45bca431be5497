"""A planner that works backward from a goal to what the player could do next.

It builds an and-or graph. A `Want` is a subgoal, a `Way` is one means to it with subgoals of its
own, and an `Errand` is a walk and a move; plan.py finds the cheapest. Ways ignore their side
effects, so a plan is only a heuristic, which the search tries on the engine.

Nothing here knows what a built-in means. For a condition, levers.py lists what can change the
aspects that it reads, and conditions.py tries each of those to see whether it helps.
"""
