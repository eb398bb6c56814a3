"""A Pac-Man bot: it runs to the nearest food that no ghost could reach first.

pacmaze arena level1 --pacman 'python3 examples/pacman.py'
"""

import json
import sys
from collections import deque
from collections.abc import Iterator

Cell = tuple[int, int]
Tiles = list[list[str]]

STEPS = {"u": (0, -1), "d": (0, 1), "l": (-1, 0), "r": (1, 0)}
FOOD = {"pe", "pp", "f", "c", "b"}
OPEN = FOOD | {".", "p"}


def ways(tiles: Tiles, cell: Cell) -> Iterator[tuple[str, Cell]]:
    """Yield each letter that leads on from a cell. The edges wrap around."""
    for letter, (dx, dy) in STEPS.items():
        x, y = (cell[0] + dx) % len(tiles[0]), (cell[1] + dy) % len(tiles)
        if tiles[y][x] in OPEN or tiles[y][x] == "o" + letter:
            yield letter, (x, y)


def threats(tiles: Tiles, ghosts: list[Cell]) -> dict[Cell, int]:
    """Return how soon a ghost could be on each cell."""
    soonest = dict.fromkeys(ghosts, 0)
    queue = deque(ghosts)
    while queue:
        cell = queue.popleft()
        for _, to in ways(tiles, cell):
            if to not in soonest:
                soonest[to] = soonest[cell] + 1
                queue.append(to)
    return soonest


def choose(tiles: Tiles, player: Cell, ghosts: list[Cell]) -> str:
    """Return the first step towards safe food, or of the longest safe run."""
    soonest, seen = threats(tiles, ghosts), {player}
    queue = deque([(player, ".", 0)])
    while queue:
        cell, first, steps = queue.popleft()
        if tiles[cell[1]][cell[0]] in FOOD:
            break
        for letter, to in ways(tiles, cell):
            if to not in seen and soonest.get(to, 999) > steps + 2:
                seen.add(to)
                queue.append((to, first if steps else letter, steps + 1))
    return first


def main() -> None:
    tiles: Tiles = []
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "level":
            tiles = message["level"]["tiles"]
        elif message["type"] == "step":
            for change in message["changed"]:
                x, y = change["at"]
                tiles[y][x] = change["tile"]
            ghosts = [
                (ghost["at"][0], ghost["at"][1])
                for ghost in message["ghosts"]
                if not ghost["eaten"] and not ghost["edible"]
            ]
            x, y = message["player"]
            print(choose(tiles, (x, y), ghosts), flush=True)


if __name__ == "__main__":
    main()
