"""Camera traps: cards, deployments, visits, activity, density and exchange formats."""
