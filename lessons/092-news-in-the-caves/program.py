tunnels = {
    "A": ["D", "B"],
    "B": ["A", "C"],
    "C": ["B", "D"],
    "D": ["A", "F", "C"],
    "E": ["F"],
    "F": ["D", "E"],
}

queue = ["A"]
seen = set()
seen.add("A")
while len(queue) > 0:
    cave = queue.pop(0)
    print(cave)
    for neighbour in tunnels[cave]:
        if neighbour not in seen:
            seen.add(neighbour)
            queue.append(neighbour)
