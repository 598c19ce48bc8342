package dev.statespace.lab.internal.analysis;

import dev.statespace.Costs;
import dev.statespace.Promise;
import dev.statespace.internal.wording.Numbers;
import dev.statespace.lab.internal.plan.Pairing;
import dev.statespace.lab.internal.store.CellRecord;

/**
 * What a result says of the optimum: that no solution costs less than a floor.
 *
 * @param floor infinite if it says that there is no solution
 * @param inclusive whether it rules out a solution at the floor too
 * @param words the claim, for a person
 */
record Claim(double floor, boolean inclusive, String words) {
  /** The strongest claim that the result and its strategy's promise make. */
  static Claim of(Pairing pairing, CellRecord result) {
    double proven = result.number("lowerBound").orElse(0);
    Claim atLeast =
        new Claim(
            proven, false, "claims that no solution costs less than " + Numbers.format(proven));
    return switch (result.outcome()) {
      case SOLVED -> ofSolution(pairing, result, atLeast);
      case UNSOLVABLE ->
          new Claim(Double.POSITIVE_INFINITY, false, "claims that there is no solution");
      case NONE_WITHIN_BOUND -> {
        double bound = result.number("bound").orElse(0);
        yield new Claim(
            bound, true, "claims that there is no solution within " + Numbers.format(bound));
      }
      case LIMIT_REACHED, SKIPPED, ERROR -> atLeast;
    };
  }

  private static Claim ofSolution(Pairing pairing, CellRecord result, Claim atLeast) {
    double cost = result.cost().orElse(0);
    String itsCost = "claims that cost " + Numbers.format(cost);
    if (result.optimal() || pairing.promise() == Promise.OPTIMAL) {
      return new Claim(cost, false, itsCost + " is optimal");
    }
    double factor = pairing.costFactor();
    if (pairing.promise() == Promise.BOUNDED && cost / factor > atLeast.floor) {
      String words = " is within " + Numbers.format(factor) + " times the optimum";
      return new Claim(cost / factor, false, itsCost + words);
    }
    return atLeast;
  }

  /** Whether it is false if a solution of this cost, a sum of so many terms, exists. */
  boolean rulesOut(double cost, long terms) {
    return Costs.isLess(cost, floor, terms) || (inclusive && cost <= floor);
  }
}
