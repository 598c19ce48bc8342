package dev.statespace.benchmarks;

/** Who searches. */
public enum Contestant {
  PACKED("Packed"),
  RECORDS("Records"),
  HAND_WRITTEN("Hand-written"),
  JGRAPHT("JGraphT"),
  HIPSTER("Hipster"),
  AIMA("aima-core");

  private final String title;

  Contestant(String title) {
    this.title = title;
  }

  String title() {
    return title;
  }

  boolean isPeer() {
    return this == JGRAPHT || this == HIPSTER || this == AIMA;
  }
}
