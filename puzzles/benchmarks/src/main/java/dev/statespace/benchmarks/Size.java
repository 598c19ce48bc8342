package dev.statespace.benchmarks;

/** How large an instance is. Each size has about ten times the states of the one before. */
public enum Size {
  SMALL,
  STANDARD,
  LARGE;

  int pick(int small, int standard, int large) {
    return switch (this) {
      case SMALL -> small;
      case STANDARD -> standard;
      case LARGE -> large;
    };
  }
}
