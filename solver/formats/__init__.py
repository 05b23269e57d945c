"""Reading a maze in whatever form people have it."""
