package dev.statespace.internal.engine;

/** What a depth-first search does about a state that it has met before. */
enum Repeats {
  /** Nothing, beyond never undoing the last move. */
  IGNORED,
  /** It is skipped if it is on the current path. */
  ON_PATH,
  /** It is skipped unless this is the cheapest path to it. */
  TABLE
}
