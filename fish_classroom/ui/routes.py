"""Opens a destination. Only Home is imported before the first frame, which keeps the start quick."""

from fish_classroom.ui.screens.home import HomeScreen
from fish_classroom.ui.shell import destinations as to
from fish_classroom.ui.shell.destinations import Destination
from fish_classroom.ui.shell.navigator import Navigator


def route(navigator: Navigator, destination: Destination) -> None:
    if destination is to.Page.HOME:
        navigator.push(HomeScreen(navigator))
    else:
        from fish_classroom.ui.screen_list import show

        show(navigator, destination)
