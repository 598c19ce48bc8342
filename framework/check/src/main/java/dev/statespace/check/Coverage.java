package dev.statespace.check;

import java.util.Locale;

/**
 * How much of one instance was checked.
 *
 * @param instance its name
 * @param extent how far the check got
 * @param states how many states were seen; all that a search can reach, if it was exhaustive
 * @param goalFound whether a goal was among them, without which no overestimate can be proven
 */
public record Coverage(String instance, Extent extent, int states, boolean goalFound) {
  /** How far the check of an instance got. */
  public enum Extent {
    /** Every state that a search can reach was checked. */
    EXHAUSTIVE,
    /** The space was too large for the budget, so seeded samples of it were checked. */
    SAMPLED,
    /** A fault in the states or the moves left nothing sound to go on with. */
    STOPPED
  }

  /** The coverage as a person reads it. */
  @Override
  public String toString() {
    String count = String.format(Locale.ROOT, "%,d state%s", states, states == 1 ? "" : "s");
    return instance
        + ": "
        + switch (extent) {
          case EXHAUSTIVE -> "exhaustive, " + count + (goalFound ? "" : ", no goal");
          case SAMPLED -> "sampled, " + count + (goalFound ? "" : ", no goal among them");
          case STOPPED -> "stopped by a fault after " + count;
        };
  }
}
