#!/usr/bin/python3
"""Redraws data/sprites/*.png. The layout of the sheets is that of the table in src/render/art.c.

Every figure is drawn round its anchor, in pixels, for a radius of 30.
"""
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import cos, pi, sin, tau
from pathlib import Path
from typing import NamedTuple, Self

import cairo

STAND, WALK, STRIKE = range(3)
DOWN, UP, LEFT = range(3)
AHEAD = {DOWN: (0, 1), UP: (0, -1), LEFT: (-1, 0)}
INK, WHITE, SKIN, BLUSH, WOOD = 0x2b2140, 0xffffff, 0xffd5b0, 0xff8a80, 0x96603a
BLUE, STEEL, GOLD, RED = 0x3584e4, 0xd3deee, 0xffcb3d, 0xe8323c


class Moment(NamedTuple):
    pose: int
    facing: int
    frame: int

    @property
    def wave(self) -> float:
        return sin(self.frame * tau / 8)

    @property
    def stride(self) -> float:
        return self.wave if self.pose == WALK else 0

    @property
    def bob(self) -> float:
        return (0.9 * self.wave, 1 - 3 * abs(self.wave), 0)[self.pose]

    @property
    def lunge(self) -> float:
        return (-0.4, 0.4, 1, 0.9, 0.5, 0.15)[self.frame] if self.pose == STRIKE else 0

    @property
    def blinks(self) -> bool:
        return self.pose == STAND and self.frame == 7


def mix(a: int, b: int, share: float) -> int:
    return sum(round((a >> s & 255) * (1 - share) + (b >> s & 255) * share) << s for s in (0, 8, 16))


class Pen:
    """Shapes add to the path; solid(), flat() and line() paint it."""

    def __init__(self, surface: cairo.ImageSurface) -> None:
        self.cr = cairo.Context(surface)
        self.cr.set_line_join(cairo.LINE_JOIN_ROUND)
        self.cr.set_line_cap(cairo.LINE_CAP_ROUND)

    @contextmanager
    def at(self, x: float = 0, y: float = 0, turn: float = 0, sx: float = 1, sy: float = 1) -> Iterator[None]:
        self.cr.save()
        self.cr.translate(x, y)
        self.cr.rotate(turn)
        self.cr.scale(sx, sy)
        yield
        self.cr.restore()

    def oval(self, x: float, y: float, rx: float, ry: float = 0) -> Self:
        with self.at(x, y, 0, rx, ry or rx):
            self.cr.new_sub_path()
            self.cr.arc(0, 0, 1, 0, tau)
            self.cr.close_path()
        return self

    def path(self, *steps: tuple[float, ...]) -> Self:
        """Two numbers make a straight line, six a Bézier curve."""
        self.cr.move_to(*steps[0])
        for step in steps[1:]:
            if len(step) == 2:
                self.cr.line_to(*step)
            else:
                self.cr.curve_to(*step)
        return self

    def star(self, x: float, y: float, points: int, *radii: float) -> Self:
        n = points * len(radii)
        self.path(*((x + r * sin(i * tau / n), y - r * cos(i * tau / n)) for i, r in enumerate(radii * points)))
        self.cr.close_path()
        return self

    def colour(self, rgb: int, alpha: float = 1) -> None:
        self.cr.set_source_rgba((rgb >> 16) / 255, (rgb >> 8 & 255) / 255, (rgb & 255) / 255, alpha)

    def flat(self, rgb: int, alpha: float = 1) -> None:
        self.colour(rgb, alpha)
        self.cr.fill()

    def line(self, rgb: int = INK, width: float = 2, alpha: float = 1) -> None:
        self.colour(rgb, alpha)
        self.cr.set_line_width(width)
        self.cr.stroke()

    def rod(self, rgb: int, width: float) -> None:
        outline = self.cr.copy_path()
        self.line(INK, width + 4)
        self.cr.append_path(outline)
        self.line(rgb, width)

    def solid(self, rgb: int, shade: float = 3, edge: float = 2.2, ink: int = INK) -> None:
        """Outlined, and shaded along its lower rim."""
        self.cr.close_path()
        outline = self.cr.copy_path()
        self.line(ink, 2 * edge)
        with self.at():
            self.cr.append_path(outline)
            self.cr.clip()
            self.colour(mix(rgb, 0x3a2a78, 0.24))
            self.cr.paint()
            self.cr.translate(-shade / 3, -shade)
            self.cr.append_path(outline)
            self.flat(rgb)

    def shadow(self, y: float, rx: float, ry: float) -> None:
        with self.at(0, y, 0, rx, ry):
            fade = cairo.RadialGradient(0, 0, 0.6, 0, 0, 1)
            fade.add_color_stop_rgba(0, 0.08, 0.05, 0.16, 0.3)
            fade.add_color_stop_rgba(1, 0.08, 0.05, 0.16, 0)
            self.cr.set_source(fade)
            self.cr.paint()

    def gleam(self, x: float, y: float, size: float, alpha: float = 0.75) -> None:
        with self.at(x, y, -0.6):
            self.oval(0, 0, size, size / 2.2).flat(WHITE, alpha)


def eye(p: Pen, m: Moment, x: float, y: float, size: float = 1) -> None:
    with p.at(x, y, 0, size, size):
        if m.blinks:
            p.path((-2.8, 0.5), (-1, 2, 1, 2, 2.8, 0.5)).line(INK, 1.8)
        else:
            p.oval(0, 0, 2.7, 3.8).flat(INK)
            p.oval(-0.8, -1.4, 1.1).flat(WHITE)


def face(p: Pen, m: Moment, y: float) -> None:
    for x in (-7.5, 7.5) if m.facing == DOWN else (-11,):
        eye(p, m, x, y)
        p.oval(x * 1.6 if m.facing == DOWN else -6, y + 5.5, 3.2, 2).flat(BLUSH, 0.65)
    with p.at(0 if m.facing == DOWN else -13, y + 6.5, 0, 1 if m.facing == DOWN else 0.6):
        p.path((-3, 0), (-1.5, 2.2, 1.5, 2.2, 3, 0)).line(INK, 1.6)


def feet(p: Pen, m: Moment) -> None:
    for side in (1, -1):
        step = side * m.stride
        if m.facing == LEFT:
            p.oval(side * 3 - 2 + 10 * step, 18.5 - side - 2 * abs(step), 7, 4.5).solid(WOOD, 2)
        else:
            p.oval(side * 7.5, 18 + 3.5 * step, 5.5, 5).solid(WOOD, 2)


def gown(p: Pen, m: Moment, rgb: int, hem: float, width: float) -> None:
    w = width * (0.8 if m.facing == LEFT else 1)
    p.path((-9, -14), (-w, -8, -w, 4, -w - 1, hem), (-8, hem + 4, 8, hem + 4, w + 1, hem),
           (w, 4, w, -8, 9, -14)).solid(rgb)


def grip(m: Moment) -> tuple[float, float, float]:
    """Where the knight's sword hand is, and which way the blade points."""
    if m.pose == STRIKE:
        turn = {DOWN: pi / 2, UP: -pi / 2, LEFT: pi}[m.facing] + (1.4, 0.7, 0, -0.6, -0.9, -0.8)[m.frame]
        return 17 * cos(turn), (-10 if m.facing == UP else -1) + 14 * sin(turn), turn
    if m.facing == LEFT:
        return -15 + 3 * m.stride, 4, -2.45 + 0.1 * m.stride
    side = -1 if m.facing == DOWN else 1
    return side * 21, 4 + 3 * m.stride, -pi / 2 + side * 0.45


def knight_at(m: Moment) -> tuple[float, float]:
    x, y = AHEAD[m.facing]
    return 4 * x * m.lunge, 4 * y * m.lunge + m.bob


def shield(p: Pen, x: float, y: float, width: float) -> None:
    with p.at(x, y, 0, width):
        p.path((-9, -9), (0, -11), (9, -9), (10, 3, 6, 8, 0, 12), (-6, 8, -10, 3, -9, -9)).solid(STEEL, 2)
        p.star(0, -0.5, 5, 6).flat(BLUE)


def helmet(p: Pen, m: Moment) -> None:
    with p.at(3 if m.facing == LEFT else 0, -44, 0.12 * m.wave, 1 if m.facing == LEFT else 0.75):
        p.path((-4, 3), (-9, -12, 8, -16, 17, -7), (20, -3, 20, 1, 22, 3), (14, 5, 10, -3, 4, 3)).solid(RED)
    p.oval(0, -26, 21.5, 19.5).solid(STEEL, 4)
    if m.facing == UP:
        p.path((0, -43), (0, -17)).line(0x97a5c6, 4)
        p.path((-19.5, -22), (-9, -15, 9, -15, 19.5, -22)).rod(GOLD, 2.5)
    else:
        right = 16 if m.facing == DOWN else 3
        left = -16 if m.facing == DOWN else -19.5
        p.path((left, -29), (left + 8, -33, right - 8, -33, right, -29),
               (right + 3, -2, left - 3, -2, left, -29)).solid(SKIN, 0, 1.6)
        face(p, m, -22)
        p.path((left - 2, -30), (left + 8, -35, right - 8, -35, right + 2, -30)).rod(GOLD, 2.5)
        if m.facing == LEFT:
            p.oval(8, -26, 3.5).solid(GOLD, 1, 1.6)
    p.gleam(-10, -40, 4.5, 0.95)


def knight_body(p: Pen, m: Moment) -> None:
    with p.at(*knight_at(m)):
        x, y, _ = grip(m)
        sway = 3 * m.stride
        if m.facing == LEFT:
            p.path((2, -12), (16, -8, 18, 4, 22 + sway, 12), (6, 15)).solid(0x1f56ad)
        p.path(({DOWN: -11, UP: 11, LEFT: -4}[m.facing], -5), (x, y)).rod(BLUE, 6)
        p.oval(x, y, 4.2).solid(STEEL, 1.5)
        if m.facing == UP:
            shield(p, -19, 1 - sway, 0.7)
        gown(p, m, BLUE, 12, 14)
        if m.facing == UP:
            p.path((-10, -12), (-17 + sway, 13), (-6, 18, 6, 18, 17 + sway, 13), (10, -12)).solid(0x2767c8)
        else:
            w = 13.5 if m.facing == DOWN else 10.5
            p.path((-w, 9), (-5, 11.5, 5, 11.5, w, 9)).line(0x5c3a28, 3)
        if m.facing == LEFT:
            shield(p, 4 - sway, 4, 0.9)
        else:
            p.star(0, 3, 5, 6.5).solid(GOLD, 1, 1.2)
        helmet(p, m)
        if m.facing == DOWN:
            shield(p, 20, 4 - sway, 0.85)


def hero(p: Pen, m: Moment) -> None:
    p.shadow(20, 27, 10)
    feet(p, m)
    knight_body(p, m)


def sword(p: Pen, m: Moment) -> None:
    x, y, turn = grip(m)
    with p.at(*knight_at(m)), p.at(x, y, turn):
        if m.pose == STRIKE and 1 <= m.frame <= 4:
            reach = (0.6, 1.1, 1.3, 0.7)[m.frame - 1]
            p.cr.arc(-14, 0, 52, 0, reach)
            p.cr.curve_to(44 * cos(reach * 0.6) - 14, 44 * sin(reach * 0.6), 22, 8, 16, 0)
            p.cr.close_path()
            trail = p.cr.copy_path()
            p.flat(0xe4f4ff, 0.85)
            p.cr.append_path(trail)
            p.line(0x62a0ea, 1.3, 0.8)
        p.path((6, -3.4), (30, -3.4), (37, 0), (30, 3.4), (6, 3.4)).solid(0xf7faff, 0, 2)
        p.path((6, 0), (37, 0), (30, 3.4), (6, 3.4)).flat(0xaebcd9)
        p.oval(-6.5, 0, 2.3).solid(GOLD, 0, 1.8)
        p.path((6.5, -6.5), (6.5, 6.5)).rod(GOLD, 3)
        p.oval(0, 0, 4.2).solid(STEEL, 0)
    if m.facing == UP:
        # The layer is painted over the knight, so it leaves out what he hides.
        p.cr.push_group()
        knight_body(p, m)
        p.cr.pop_group_to_source()
        p.cr.set_operator(cairo.OPERATOR_DEST_OUT)
        p.cr.paint()


def arms(p: Pen, m: Moment, rgb: int) -> None:
    for side in (0.15,) if m.facing == LEFT else (-1, 1):
        p.path((side * 13, -6), (side * 18, 2)).rod(rgb, 6)
        p.oval(side * 19, 6, 3.6).solid(SKIN, 1)


def villager(p: Pen, m: Moment) -> None:
    hair, dress, straw = 0xb5552b, 0xf0705a, 0xf5d37a
    p.shadow(20, 27, 10)
    feet(p, m)
    with p.at(0, m.bob):
        gown(p, m, dress, 13, 16)
        if m.facing == UP:
            p.path((-7, -1), (7, 7), (7, -1), (-7, 7)).solid(0xfff6e4, 0, 1.4)
        else:
            with p.at(-8 if m.facing == LEFT else 0, 0, 0, 0.5 if m.facing == LEFT else 1):
                p.path((-6, -8), (-9, 11), (-4, 14, 4, 14, 9, 11), (6, -8)).solid(0xfff6e4, 2, 1.4)
        arms(p, m, dress)
        for x in (18,) if m.facing == LEFT else (-21, 21):
            with p.at(x, -21, -x * (0.015 + 0.004 * m.wave)):
                p.oval(0, 6, 5, 8).solid(hair, 2)
        p.oval(0, -25, 20, 18).solid(hair)
        if m.facing != UP:
            left, right = (-17, 17) if m.facing == DOWN else (-19, 5)
            middle = (left + right) / 2
            p.path((left, -25), (left + 5, -26, middle - 3, -28, middle, -33),
                   (middle + 3, -28, right - 5, -26, right, -25),
                   (right + 1, -2, left - 1, -2, left, -25)).solid(SKIN, 0, 1.4)
            face(p, m, -21)
        with p.at(0, -38, 0.03 * m.wave + (0.1 if m.facing == LEFT else 0)):
            p.oval(0, 0, 28, 7.5).solid(straw, 2.5)
            p.path((-15, -2), (-16, -20, 16, -20, 15, -2), (8, 2, -8, 2, -15, -2)).solid(straw, 0, 1.8)
            p.path((-13, -4), (-7, -1, 7, -1, 13, -4)).line(0x2e9e6b, 4)
            for petal in range(5):
                p.oval(10 + 3.2 * sin(petal * tau / 5), -5 - 3.2 * cos(petal * tau / 5), 2.6)
            p.solid(WHITE, 0, 1)
            p.oval(10, -5, 2).flat(0xff9f1c)


def sage(p: Pen, m: Moment) -> None:
    robe, hair = 0x9161d6, 0xf6f5fa
    p.shadow(20, 28, 10)
    feet(p, m)
    x = 28 if m.facing == UP else -28
    p.path((x * 0.85, 21), (x, -22)).rod(WOOD, 3)
    for ring in range(4):
        p.oval(x, -26, 9 + ring * (1.5 + 0.6 * m.wave)).flat(0x7ff0ff, 0.13)
    p.star(x, -26, 5, 6.5).solid(0x7ff0ff, 2, 1.8)
    with p.at(0, m.bob):
        p.path((x * 0.3, -4), (x * 0.75, 1)).rod(robe, 7)
        p.oval(x * 0.9, 1, 3.6).solid(SKIN, 1)
        if m.facing != LEFT:
            p.path((-x * 0.4, -5), (-x * 0.65, 4)).rod(robe, 7)
        gown(p, m, robe, 16, 16)
        w = 12 if m.facing == LEFT else 15
        p.path((-w, 14), (-7, 17, 7, 17, w, 14)).line(GOLD, 2)
        p.oval(0, -21, 19, 16).solid(hair)
        if m.facing != UP:
            with p.at(-7 if m.facing == LEFT else 0, 0, 0, 0.8 if m.facing == LEFT else 1):
                p.oval(0, -21, 15, 12).solid(SKIN, 0, 1.4)
                p.path((-15, -16), (-6, -12, -5, -15, 0, -15), (5, -15, 6, -12, 15, -16),
                       (15, -2, 6, 4, m.wave, 10), (-6, 4, -15, -2, -15, -16)).solid(hair, 2, 1.6)
                p.path((-7, -9), (-3, -8, -1, -10, 0, -12), (1, -10, 3, -8, 7, -9)).line(0x9a92b8, 1.4)
                p.oval(-13 if m.facing == LEFT else 0, -16, 3.4, 2.8).solid(0xffb59a, 0, 1.1)
            for across in (-7, 7) if m.facing == DOWN else (-10,):
                eye(p, m, across, -21, 0.85)
        with p.at(0, -33, 0, -1 if m.facing == UP else 1, 0.95):
            p.oval(0, 0, 24, 6).solid(robe, 2)
            p.path((-14, -2), (-9, -14, -6, -27, 6, -26), (12, -26, 17, -22, 20, -17 + m.wave),
                   (15, -19, 11, -19, 9, -17), (14, -2), (7, 2, -7, 2, -14, -2)).solid(robe, 1.5, 2)
            p.path((-12, -3), (-6, 0, 6, 0, 12, -3)).line(GOLD, 3)
            p.star(0, -12, 5, 5, 2.3).flat(GOLD)


def slime(p: Pen, m: Moment) -> None:
    dx, dy = AHEAD[m.facing]
    stretch = (0.04 * m.wave, 0.12 * m.wave, 0.12 * m.lunge)[m.pose]
    hop = 7 * max(0, m.stride)
    with p.at(9 * dx * m.lunge, 9 * dy * m.lunge):
        p.shadow(20, 35 - hop, 11)
        with p.at(0, 23 - hop, 0.12 * dx * m.lunge, 1 - stretch, 1 + stretch):
            tip = 3 * cos(m.frame * tau / 8) - 6 * dx
            p.path((0, 0), (-20, 0, -30, -3, -30, -15), (-30, -32, -18, -41, -7, -44),
                   (-3, -45, tip - 3, -49, tip + 1, -52), (tip + 6, -50, 7, -46, 11, -43),
                   (22, -38, 30, -30, 30, -15), (30, -3, 20, 0, 0, 0)).solid(0x4fe3c1, 6, 2.4)
            p.gleam(-16, -33, 7)
            for x, y, size in ((20, -25, 2.8), (15, -33, 1.8), (22, -14, 1.5)):
                p.oval(x, y, size).flat(WHITE, 0.45)
            if m.facing == UP:
                return
            with p.at(12 * dx, -21, 0, 0.8 if dx else 1):
                for side in (-1, 1):
                    eye(p, m, side * 10, 0, 1.45)
                    p.path((side * 14.5, -9.5), (side * 6, -6.5 + m.lunge)).line(INK, 2.2)
                gape = 13 + 7 * max(0, m.lunge)
                p.path((-6, 7), (6, 7), (6, gape + 2, -6, gape + 2, -6, 7)).solid(0xa82d55, 0, 1.2)
                p.path((1, 7), (3, 11), (5, 7)).flat(WHITE)


def beetle_head(p: Pen, m: Moment) -> None:
    """Looks down the page."""
    for side in (-1, 1):
        with p.at(side * 7, 7, -0.5 * side * (0.1 * m.wave + (0.9, 1, -0.3, -0.4, -0.2, 0)[m.frame % 6]
                                              * (m.pose == STRIKE)), side):
            p.path((-2, 0), (3, 7, 0, 12, -4, 16), (8, 14, 11, 4, 5, -2)).solid(0xfff0cf, 1.5, 1.9)
    p.oval(0, 0, 15, 11.5).solid(0x6a5a94)
    for side in (-1, 1):
        p.oval(side * 6.5, 1.5, 4.8).flat(0xfff7d6)
        eye(p, m, side * 6, 2, 0.85)
        p.path((side * 11.5, -4.5), (side * 2.5, -1.5)).line(INK, 2.6)


def beetle(p: Pen, m: Moment) -> None:
    dx, dy = AHEAD[m.facing]
    shell = 0xe8882b
    with p.at(8 * dx * m.lunge, 8 * dy * m.lunge):
        p.shadow(9, 38, 22)
        with p.at(0, 0, {DOWN: 0, UP: pi, LEFT: pi / 2}[m.facing]):
            for side in (-1, 1):
                for leg in (-1, 0, 1):
                    y, swing = leg * 12 - 5, 5 * m.stride * side * (1 if leg else -1)
                    p.path((side * 17, y), (side * 28, y + leg * 2 + swing / 2),
                           (side * 32, y + leg * 5 + 4 + swing)).rod(0x8575b3, 2.6)
            with p.at(0, 17 + m.bob / 2):
                beetle_head(p, m)
            with p.at(0, -8, 0.05 * m.stride, 1 + 0.015 * m.wave):
                p.oval(0, -1, 24, 21).solid(shell, 0, 2.4)
                p.oval(0, -1, 21.5, 18.5).line(mix(shell, INK, 0.25), 4)
                p.path((0, -22), (0, 10)).line(INK, 2)
                for side in (-1, 1):
                    for x, y in ((9, -12), (15, -2)):
                        p.star(side * x, y, 5, 3.6).solid(STEEL, 1, 1.3)
                p.path((-21, 9), (-10, 3, 10, 3, 21, 9), (15, 21, -15, 21, -21, 9)).solid(0xb9c6de, 2, 2)
                for x in (-11, 0, 11):
                    p.oval(x, 11, 1.6).flat(0x5d6390)
        p.gleam(-12 - 9 * dx, -10 - 9 * dy, 4, 0.45)


def drone(p: Pen, m: Moment) -> None:
    """Its radius is 44, which the spikes and the rotors' rings reach."""
    p.oval(0, 0, 44).flat(RED, 0.2)
    p.oval(0, 0, 43.2).line(RED, 1.6, 0.75)
    p.star(0, 0, 4, 41, 15).solid(GOLD, 0)
    for corner in range(4):
        with p.at(0, 0, (corner + 0.5) * tau / 4), p.at(30, 0):
            p.oval(0, 0, 12.5).solid(0x5d5678, 0, 2)
            p.oval(0, 0, 11.5).line(RED, 2.2)
            for blade in range(3):
                with p.at(0, 0, (blade + m.frame / 4) * tau / 3 * (-1) ** corner):
                    p.oval(5, 0, 5, 2.6).flat(WHITE, 0.95)
    p.oval(0, 0, 25).solid(RED, 5, 2.5)
    p.gleam(-12, -16, 6, 0.65)
    p.oval(0, 2, 13, 12).solid(0xfff3c4, 0, 2.2)
    p.oval(0, 4, 7.5).flat(0xff8a1c)
    p.oval(0, 4, 4.4).flat(INK)
    p.oval(-2.4, 2, 1.7).flat(WHITE)
    p.path((-16, -9), (0, -2), (16, -9), (8, -16, -8, -16, -16, -9)).flat(RED)
    p.path((-16, -9), (0, -2), (16, -9)).line(INK, 3.6)


def explosion(p: Pen, m: Moment) -> None:
    t = m.frame / 9
    spread = 1 - (1 - t) ** 2.5
    if m.frame < 3:
        p.star(0, 0, 5, *(r * (0.55, 0.9, 1.1)[m.frame] for r in (52, 24, 42, 24))).solid(GOLD, 0, 2, 0xc4381f)
    layers = ((0.5, 1, 0xf2552c, 0x8d879e), (0.4, 0.74, 0xffa22e, 0xb4afc2), (0.28, 0.45, 0xfff2a8, 0xdcd9e4))
    cooled = min(1, max(0, (t - 0.35) * 3))
    for start, size, fire, smoke in layers:
        puff = size * (9, 15, 20, 21, 19, 16, 12.5, 9, 5.5, 2.2)[m.frame]
        for i in range(8):
            far = 44 * spread * min(1, start + size * 0.2 + t * t) * (1, 0.85)[i % 2] + 4
            p.oval(far * cos(i * tau / 8 + 0.3), far * sin(i * tau / 8 + 0.3) - 4 * t, puff * (1, 0.8, 0.9)[i % 3])
        if m.frame < 5:
            p.oval(0, 0, puff * 1.1)
        if size == 1:
            p.solid(mix(fire, smoke, cooled), 0, 2, mix(0x8f2318, 0x4d4660, cooled))
        else:
            p.flat(mix(fire, smoke, cooled))
    if 2 <= m.frame <= 7:
        for i in range(7):
            with p.at(0, 0, i * tau / 7), p.at(0, -28 - 29 * spread, 4 * t):
                p.star(0, 0, 4, 8 - 7 * t, 3 - 2.4 * t).solid(GOLD, 0, 1, 0xc4381f)


def draw_sheet(figure: Callable[[Pen, Moment], None], side: int, anchor_y: int, facings: int, *counts: int) -> None:
    sheet = cairo.ImageSurface(cairo.FORMAT_ARGB32, side * max(counts), side * facings * len(counts))
    pen = Pen(sheet)
    for pose, count in enumerate(counts):
        for facing in range(facings):
            for frame in range(count):
                with pen.at(frame * side, (pose * facings + facing) * side):
                    pen.cr.rectangle(0, 0, side, side)
                    pen.cr.clip()
                    pen.cr.translate(side / 2, anchor_y)
                    figure(pen, Moment(pose, facing, frame))
    sheet.write_to_png(str(Path(__file__).resolve().parents[2] / "data" / "sprites" / f"{figure.__name__}.png"))


if __name__ == "__main__":
    draw_sheet(hero, 144, 72, 3, 8, 8, 6)
    draw_sheet(sword, 144, 72, 3, 8, 8, 6)
    draw_sheet(villager, 96, 63, 3, 8)
    draw_sheet(sage, 96, 64, 3, 8)
    draw_sheet(slime, 96, 52, 3, 8, 8, 6)
    draw_sheet(beetle, 112, 56, 3, 8, 8, 6)
    draw_sheet(drone, 96, 48, 1, 8)
    draw_sheet(explosion, 144, 72, 1, 10)
