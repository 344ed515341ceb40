def mend_pillar():
    # Mend the pillar that Dory is at the foot of.
    pass


mend_pillar()
# Go on to the other pillars.
