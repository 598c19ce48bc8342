package dev.statespace.benchmarks.records;

import java.util.List;

/** A move to a neighbouring cell. */
record Step(String name, int down, int across) {
  static final List<Step> ALL =
      List.of(
          new Step("up", -1, 0),
          new Step("left", 0, -1),
          new Step("right", 0, 1),
          new Step("down", 1, 0));
}
