package dev.statespace.cli;

import java.nio.file.Path;

/** Inputs that several tests use. */
final class Fixtures {
  /** One way through, of 4 moves and so 5 cells. */
  static final String MAZE = "3\nS.#\n#..\n##G\n";

  static final String WALLED_MAZE = "2\nS#\n#G\n";

  /** The plugin whose input is a goal and, optionally, a way to misbehave. */
  static final Path COUNTING = Path.of("src/test/resources/Counting.java").toAbsolutePath();

  private Fixtures() {}
}
