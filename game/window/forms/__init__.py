"""Menus and forms on pygame_gui: subclass `scene.FormScene`, and lay it out with a `form.Form`."""
