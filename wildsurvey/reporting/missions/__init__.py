"""Write waypoint missions in the formats of flight apps."""
