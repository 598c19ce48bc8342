package dev.statespace.puzzles.tiles;

/** Where the blank stands when the tiles are in order. */
enum Goal {
  BLANK_FIRST("blank-first"),
  BLANK_LAST("blank-last");

  private final String label;

  Goal(String label) {
    this.label = label;
  }

  String label() {
    return label;
  }

  Goal other() {
    return this == BLANK_FIRST ? BLANK_LAST : BLANK_FIRST;
  }
}
