"""Printing as a sandbox does it: through the desktop's portal, here a mock."""

from gi.repository import Gio

from harness import Desktop
from test_lab import open_lab

# GTK 4.8 takes either; later versions only the first.
THROUGH_PORTALS = {"GDK_DEBUG": "gl-disable,portals", "GTK_USE_PORTAL": "1"}
PORTAL = """<node><interface name="org.freedesktop.portal.Print"><method name="PreparePrint">
<arg type="s"/><arg type="s"/><arg type="a{sv}"/><arg type="a{sv}"/><arg type="a{sv}"/><arg type="o" direction="out"/>
</method></interface></node>"""


def offer_broken_portal(desktop):
    def answer(_connection, _sender, _path, _interface, _method, _arguments, call):
        call.return_dbus_error("org.freedesktop.portal.Error.Failed", "The printers are asleep")
    desktop.bus.connection.register_object("/org/freedesktop/portal/desktop",
                                           Gio.DBusNodeInfo.new_for_xml(PORTAL).interfaces[0], answer)
    desktop.bus.call("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", "RequestName", "(su)",
                     "org.freedesktop.portal.Desktop", 0)


def test_a_portal_that_cannot_print_is_reported():
    with Desktop(env=THROUGH_PORTALS) as d:
        app = open_lab(d)
        offer_broken_portal(d)
        app.key("ctrl+p")
        app.find("Could Not Print")
        app.find("The printers are asleep")
