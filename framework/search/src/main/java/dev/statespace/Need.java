package dev.statespace;

/** What a strategy cannot run without. */
public enum Need {
  /** A {@link Reversible} problem. */
  PREDECESSORS,
  /** A heuristic that declares itself consistent, or none. */
  CONSISTENT_HEURISTIC
}
