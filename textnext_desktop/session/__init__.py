"""One writer's typing, without Qt: the rules, what is on offer, learning, and the worker."""
