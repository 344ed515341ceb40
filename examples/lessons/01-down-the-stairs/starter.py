# Take Dory down the stairs.
