package dev.statespace.puzzles.knights;

/** Whose rules apply: how many moves count, and how the answer is worded. */
enum KnightsJudge {
  /** UVa 10422, "Knights in FEN". */
  UVA(10),
  /** SCOI 2005. */
  SCOI(15),
  /** The exact distance. Every board has one, of at most 39. */
  NONE(Double.POSITIVE_INFINITY);

  private final double mostMoves;

  KnightsJudge(double mostMoves) {
    this.mostMoves = mostMoves;
  }

  double mostMoves() {
    return mostMoves;
  }

  String solved(int moves) {
    return this == UVA ? "Solvable in " + moves + " move(s)." : Integer.toString(moves);
  }

  String unsolved() {
    return this == UVA ? "Unsolvable in less than 11 move(s)." : "-1";
  }
}
