# Swim once round the room, and close each window.
