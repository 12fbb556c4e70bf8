"""Usage: PENTAMAZE=PROGRAM screenshots.py. Retakes the pictures in docs/images."""

import math
import time

from harness import SOURCE_ROOT, Desktop
from mazes import draw, on_screen, tap, wait_for_title
from test_gift import make_heart, write_greeting
from test_picture import photograph

SIZE = (1100, 700)
LESSONS = ["boxes", "circles", "circle-wall", "circle-box", "polygons", "moving", "many-walls"]


def shoot(desktop, name, part=None):
    path = SOURCE_ROOT / "docs/images" / f"{name}.png"
    desktop.run("xdotool", "mousemove", desktop.size[0] - 1, desktop.size[1] - 1)
    time.sleep(2)  # for thumbnails, tiles and animations
    desktop.screenshot(path)
    crop = f"{part.width}x{part.height}+{part.x}+{part.y}" if part else "{}x{}+0+0".format(*SIZE)
    desktop.run("convert", path, "-crop", crop, "+repage", "+dither", "-treedepth", 8,
                "-colors", 255, "-strip", f"PNG8:{path}")


def use_gnome_font(desktop):
    with open(desktop.home / ".config/gtk-4.0/settings.ini", "a") as settings:
        settings.write("gtk-font-name=Cantarell 11\ngtk-xft-rgba=none\n")


def shoot_picture_dialog():
    with Desktop() as d:
        use_gnome_font(d)
        app = d.launch(photograph(d.home / "Mia’s maze.jpg"))
        app.find("Can be solved")
        shoot(d, "picture", app.rect("Open Picture"))


def main():
    shoot_picture_dialog()
    with Desktop(first_launch=True) as d:
        use_gnome_font(d)
        app = d.launch()
        app.resize(*SIZE)
        wait_for_title(app, "Butterfly")
        shoot(d, "play")
        app.action("win.view", "journey")
        shoot(d, "journey")
        app.action("win.open-maze", "shipped-padlock")
        app.action("win.view", "play")
        wait_for_title(app, "Padlock")
        shoot(d, "puzzle")
        app.key("v")
        shoot(d, "first-person")
        app.key("v")

        app.click("New Maze")
        for wall in [((160, 0), (160, 300)), ((160, 300), (290, 170)), ((0, 430), (330, 430)), ((330, 430), (420, 510)),
                     ((380, 0), (420, 130)), ((700, 600), (740, 430)), ((780, 110), (900, 200))]:
            draw(app, *wall)
        app.key("p")
        spiral = [(580 + (30 + 2.2 * i) * math.cos(i / 7), 270 + (30 + 2.2 * i) * math.sin(i / 7)) for i in range(70)]
        app.drag(on_screen(app, *spiral), steps=1)
        app.key("v")
        tap(app, (225, 235))
        app.click("Show Solution")
        app.find("Can be solved")
        shoot(d, "edit")

        make_heart(app)
        app.move(d.size[0] - 1, d.size[1] - 1)
        time.sleep(1)
        shoot(d, "gift")
        write_greeting(app)
        time.sleep(2)
        shoot(d, "gift-print")
        app.key("Escape")
        app.gone("Export or Print")

        app.key("ctrl+1")
        app.action("win.open-maze", "shipped-golden-star")
        wait_for_title(app, "The Golden Star")
        app.hold("Up", 0.2)
        shoot(d, "adventure")

        app.key("ctrl+3")
        for number, lesson in enumerate(LESSONS):
            if number > 0:
                app.click(role="combo box")
                time.sleep(0.5)
                app.key("Down", "Return")
            shoot(d, f"lab-{lesson}")


if __name__ == "__main__":
    main()
