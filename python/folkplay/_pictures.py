"""A game's view as SVG, for notebooks."""

from collections.abc import Callable, Iterable, Iterator
from string import ascii_lowercase
from typing import Any

View = dict[str, Any]
Drawing = tuple[float, float, Iterable[str]]
"""A width and a height in cells, and the shapes."""

INK, PAPER, MARK = "#222", "#fdfbf3", "#e08a00"
PENS = {"1": "#1d5fd1", "2": "#d12d2d", "3": "#1f8a3c", "4": "#8a3fc7"}
SUITS = {"o": "♦", "e": "♠", "c": "♥", "p": "♣"}


def draw(family: str, view: View) -> str:
    width, height, shapes = FAMILIES[family](view)
    pixels = min(44, max(18, 420 // max(width, height)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="A game of {family}" '
        f'viewBox="-1 -1 {width + 1} {height + 1}" width="{pixels * (width + 1)}" '
        f'style="max-width:100%" font-family="sans-serif" text-anchor="middle">'
        f"{''.join(shapes)}</svg>"
    )


def shape(name: str, text: object = "", **attributes: object) -> str:
    written = "".join(f' {key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name}{written}>{text}</{name}>"


def box(x: float, y: float, width: float, height: float, fill: str, **more: object) -> str:
    return shape("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def disc(x: float, y: float, radius: float, fill: str, stroke: str = "none") -> str:
    return shape("circle", cx=x, cy=y, r=radius, fill=fill, stroke=stroke, stroke_width=0.06)


def label(x: float, y: float, text: object, size: float = 0.4, fill: str = INK) -> str:
    # Browsers draw very small fonts badly, however they are scaled.
    place = f"translate({x} {y}) scale({size / 20})"
    return shape("text", text, y=7, font_size=20, fill=fill, transform=place)


def grid(width: int, height: int, background: str, ink: str) -> Iterator[str]:
    yield box(-1, -1, width + 1, height + 1, background)
    lines = [f"M{x} 0V{height - 1}" for x in range(width)]
    lines += [f"M0 {y}H{width - 1}" for y in range(height)]
    yield shape("path", d="".join(lines), stroke=ink, stroke_width=0.04)


def point(text: str) -> tuple[int, int]:
    x, y = text.split(",")
    return int(x), int(y)


def five_in_a_row(view: View) -> Drawing:
    """The first row is at the bottom, as in books."""
    width, height = view["width"], view["height"]
    shapes, lettered = [*grid(width, height, "#e6c588", "#7a5b2a")], width <= 26
    shapes += [label(x, height - 0.3, ascii_lowercase[x] if lettered else x) for x in range(width)]
    for y, row in enumerate(view["rows"]):
        shapes.append(label(-0.72, height - 1 - y, y + lettered))
        stones = [(x, INK if it == "X" else "#fff") for x, it in enumerate(row) if it != "."]
        shapes += [disc(x, height - 1 - y, 0.43, fill, INK) for x, fill in stones]
    for x, y in map(point, view["winning"] or filter(None, [view["last"]])):
        shapes.append(disc(x, height - 1 - y, 0.14, MARK))
    shapes += [label(x, height - 1 - y, "✕", 0.7, "#c00") for x, y in map(point, view["forbidden"])]
    return width, height, shapes


def draughts(view: View) -> Drawing:
    """Squares have the numbers that moves are written in."""
    size, last = view["size"], view["last"]["path"] if view["last"] else []
    shapes = [box(-1, -1, size + 1, size + 1, "#5b3d22"), box(-0.5, -0.5, size, size, "#efdcb5")]
    for index, piece in enumerate(view["squares"]):
        y, place = divmod(index, size // 2)
        x = 2 * place + 1 - y % 2
        shapes.append(box(x - 0.5, y - 0.5, 1, 1, "#b58a3c" if index + 1 in last else "#96693f"))
        if piece != ".":
            shapes.append(disc(x, y, 0.36, "#fff" if piece in "wW" else INK, "#000"))
        if piece.isupper():
            shapes.append(disc(x, y, 0.18, "none", MARK))
        shapes.append(label(x - 0.34, y - 0.37, index + 1, 0.2, "#fff"))
    return size, size, shapes


def dots(view: View) -> Drawing:
    width, height = view["width"], view["height"]
    shapes = [box(-1, -1, width + 1, height + 2, PAPER), *grid(width, height, PAPER, "#b9cbe0")]
    shapes += [label(x, -0.6, x) for x in range(width)] + [
        label(-0.65, y, y) for y in range(height)
    ]
    for base in view["bases"]:
        pen, chain = PENS[str(base["seat"])], " ".join(base["chain"])
        style = {"fill": pen, "fill_opacity": 0.2, "stroke": pen, "stroke_width": 0.08}
        shapes.append(shape("polygon", points=chain, **style))
    for y, row in enumerate(view["dots"]):
        shapes += [disc(x, y, 0.22, PENS[seat]) for x, seat in enumerate(row) if seat != "."]
    if view["last"]:
        shapes.append(disc(*point(view["last"]), 0.36, "none", MARK))
    shapes.append(label((width - 1) / 2, height, " : ".join(map(str, view["score"])), 0.7))
    return width, height + 1, shapes


def card(x: float, y: float, name: str, is_down: bool = False) -> Iterator[str]:
    face = "#2a4d8f" if name == "?" else "#b8c2d0" if is_down else "#fff"
    yield box(x - 0.42, y - 0.58, 0.84, 1.16, face, rx=0.1, stroke="#fff", stroke_width=0.03)
    if name != "?":
        yield label(x, y, name[0] + SUITS[name[1]], 0.42, "#c00" if name[1] in "oc" else INK)


def truco(view: View) -> Drawing:
    """A row for each seat: its hand, and then its card in each trick."""
    seats = len(view["hands"])
    height = 1.4 * seats + 1.9
    title = "{} : {}, playing for {}".format(*view["score"], view["stake"])
    title += f", and {view['asked']} is asked" if view["asked"] else ""
    shapes = [box(-1, -1, 11, height + 1, "#1f6b45"), label(4.5, -0.3, title, 0.5, "#fff")]
    shapes += [label(x, 0.6, text, fill="#fff") for x, text in [(2.3, "Hand"), (6, "Tricks")]]
    for index, hand in enumerate(view["hands"]):
        shapes.append(label(-0.1, 1.6 + 1.4 * index, f"Seat {index + 1}", fill="#fff"))
        for place, name in enumerate(hand):
            shapes += card(1.3 + place, 1.6 + 1.4 * index, name)
    for index, trick in enumerate(view["tricks"]):
        for play in trick["plays"]:
            shapes += card(5 + index, 0.2 + 1.4 * play["seat"], play["card"], play["down"])
    if view["vira"]:
        shapes += [label(8.8, 0.6, "Vira", fill="#fff"), *card(8.8, 1.6, view["vira"])]
    return 10, height, shapes


FAMILIES: dict[str, Callable[[View], Drawing]] = {
    "gomoku": five_in_a_row,
    "draughts": draughts,
    "dots": dots,
    "truco": truco,
    "envido": truco,
}
