"""Seeded crowds of the shapes that trip solvers up."""


def scattered(rng, width, height, count):
    return [(rng.randrange(width), rng.randrange(height)) for _ in range(count)]


def pair(rng, width, height, count):
    return scattered(rng, width, height, 2)


def line(rng, width, height, count):
    dx, dy = rng.choice([(1, 0), (0, 1), (1, 1), (1, -1), (2, 1), (1, 2), (2, -1), (-1, 2)])
    [(x, y)] = scattered(rng, width, height, 1)
    span = max(width, height)
    steps = [0] + [rng.randrange(-span, span) for _ in range(4 * count)]
    points = [(x + step * dx, y + step * dy) for step in steps]
    return [(x, y) for x, y in points if 0 <= x < width and 0 <= y < height][:count]


def mirrored(rng, width, height, count):
    half = scattered(rng, width, height, max(1, count // 2))
    flip_y = rng.random() < 0.5
    return half + [(width - 1 - x, height - 1 - y if flip_y else y) for x, y in half]


def clusters(rng, width, height, count):
    return _around(rng, scattered(rng, width, height, rng.randint(1, 3)), width, height, count)


def stacked(rng, width, height, count):
    return rng.choices(scattered(rng, width, height, rng.randint(1, 3)), k=count)


def one_colour(rng, width, height, count):
    crowd = scattered(rng, width, height, 2 * count)
    return [square for square in crowd if (sum(square) - sum(crowd[0])) % 2 == 0][:count]


def corners(rng, width, height, count):
    ends = [(x, y) for x in (0, width - 1) for y in (0, height - 1)]
    return _around(rng, rng.sample(ends, rng.randint(1, 4)), width, height, count)


def _around(rng, centres, width, height, count):
    reach = rng.choice([0, 1, 2, 3, 9])

    def near(value, side):
        return min(max(value + rng.randint(-reach, reach), 0), side - 1)

    return [(near(x, width), near(y, height)) for x, y in rng.choices(centres, k=count)]


ALL = [scattered, pair, line, mirrored, clusters, stacked, one_colour, corners]
