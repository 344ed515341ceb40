"""The sandbox's own code. It keeps no secret and enforces no limit: the host does both."""

# Compiled code calls this constant at each site. Loading puts the host's function in its place,
# where no name leads to it.
REACH = b"\0reach"
