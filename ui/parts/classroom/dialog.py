"""The dialog in which a teacher marks a class's files."""

from ui.platform import dom


class ClassDialog:
    """Runs the dialog."""

    def open(self) -> None:
        dom.element("class-dialog").showModal()
