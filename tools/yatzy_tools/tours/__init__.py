"""Play the built game on real firmware in the simulator, and compare it with the desktop's."""
