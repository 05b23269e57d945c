"""The keys in a browser tab's storage by which the rest of the page knows that a class is being marked."""

CLASS_IN_USE = "maze-escape:class:1:in-use"  # There while the dialog is open, or is marking behind the page.
CLASS_PROBLEM = "maze-escape:class:1:problem"  # The id of the problem whose table was shown last.
