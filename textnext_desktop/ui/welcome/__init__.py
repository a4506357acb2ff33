"""The first start's question of how the user types, which each means can answer unaided."""
