package dev.statespace.kit;

/** A path from a start that may yet lead to the best solution. A reward is a negative cost here. */
public interface Candidate {
  /** g: what it costs so far. */
  double cost();

  /** f: no solution that begins with it costs less. With no bound on rewards, minus infinity. */
  double lowestTotal();

  /** Its number of moves. */
  int moves();
}
