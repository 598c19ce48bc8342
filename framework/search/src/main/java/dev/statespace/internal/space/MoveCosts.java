package dev.statespace.internal.space;

import dev.statespace.Costs;
import dev.statespace.Trait;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the costs of one thread's moves, and keeps their range. */
public final class MoveCosts {
  private final boolean declaredUnit;
  private final boolean declaredWhole;
  private final boolean signed;
  private double smallest = Double.POSITIVE_INFINITY;
  private double largest = Double.NEGATIVE_INFINITY;

  /** The cost of every move so far, or not a number. */
  private double sole = Double.NaN;

  private boolean whole = true;
  private @Nullable Runnable whenTheyDiffer;

  /** Before any move. */
  public MoveCosts(Set<Trait> traits) {
    declaredUnit = traits.contains(Trait.UNIT_COSTS);
    declaredWhole = declaredUnit || traits.contains(Trait.WHOLE_COSTS);
    signed = traits.contains(Trait.REWARDS);
    if (declaredUnit) {
      smallest = 1;
      largest = 1;
      sole = 1;
    }
  }

  /** Throws {@link BadCost} if a cost is illegal, or is not what the problem declares. */
  public void check(double cost) {
    if (cost != sole && (!includes(cost) || (whole && cost != Math.rint(cost)))) {
      learn(cost);
    }
  }

  /** Whether a cost lies between two that have been seen. */
  public boolean includes(double cost) {
    return cost >= smallest && cost <= largest;
  }

  /** Whether the problem declares that every move costs 1. */
  public boolean areDeclaredUnit() {
    return declaredUnit;
  }

  /** Whether the problem declares that every cost is whole. */
  public boolean areDeclaredWhole() {
    return declaredWhole;
  }

  /** Whether two of the moves seen differ in cost. */
  public boolean differ() {
    return smallest < largest;
  }

  /**
   * Whether one path is cheaper than another by more than rounding, which would have whole regions
   * searched again for nothing. Tables keep no lengths, so this goes by the fewest moves that could
   * cost so much.
   */
  public boolean isLess(double cost, double other) {
    return cost < other && Costs.isLess(cost, other, largest > 0 ? (long) (cost / largest) : 0);
  }

  /** Sets what to do as soon as two moves differ in cost. */
  public void whenTheyDiffer(Runnable action) {
    whenTheyDiffer = action;
  }

  public boolean areWhole() {
    return whole;
  }

  /** The highest cost seen; negative before any. */
  public double largest() {
    return largest;
  }

  private void learn(double cost) {
    boolean isWhole = cost == Math.rint(cost);
    if (!(Double.isFinite(cost) && (cost >= 0 || signed))
        || (declaredUnit && cost != 1)
        || (declaredWhole && !isWhole)) {
      throw new BadCost();
    }
    whole &= isWhole;
    smallest = Math.min(smallest, cost);
    largest = Math.max(largest, cost);
    sole = differ() ? Double.NaN : cost;
    if (whenTheyDiffer != null && differ()) {
      whenTheyDiffer.run();
      whenTheyDiffer = null;
    }
  }
}
