package dev.statespace.lab.internal.analysis;

import dev.statespace.Costs;
import dev.statespace.Promise;
import dev.statespace.internal.wording.Numbers;
import dev.statespace.lab.internal.plan.Pairing;
import dev.statespace.lab.internal.store.CellRecord;

/**
 * What a result says of the optimum: that no solution costs less than a floor. A reward counts as a
 * negative cost.
 *
 * @param floor infinite if it says that there is no solution, and not a number if it says nothing
 * @param inclusive whether it rules out a solution at the floor too
 * @param words the claim, for a person
 */
record Claim(double floor, boolean inclusive, String words) {
  /** The strongest claim that the result and its strategy's promise make. */
  static Claim of(Pairing pairing, CellRecord result) {
    double proven = result.provenBound().orElse(Double.NaN);
    String words = result.maximizes() ? "earns more than " : "costs less than ";
    Claim atLeast =
        new Claim(
            asCost(result, proven),
            false,
            "claims that no solution " + words + Numbers.format(proven));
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
    String itsCost = "claims that " + result.measure() + " " + Numbers.format(cost);
    if (result.optimal() || pairing.promise() == Promise.OPTIMAL) {
      return new Claim(asCost(result, cost), false, itsCost + " is optimal");
    }
    double factor = pairing.costFactor();
    if (pairing.promise() == Promise.BOUNDED
        && !result.maximizes()
        && (Double.isNaN(atLeast.floor) || cost / factor > atLeast.floor)) {
      String words = " is within " + Numbers.format(factor) + " times the optimum";
      return new Claim(cost / factor, false, itsCost + words);
    }
    return atLeast;
  }

  /** One of a result's amounts, with the sign by which less is better. */
  static double asCost(CellRecord result, double amount) {
    return result.maximizes() ? -amount : amount;
  }

  /** Whether it is false if a solution of this cost, a sum of so many terms, exists. */
  boolean rulesOut(double cost, long terms) {
    return Costs.isLess(cost, floor, terms) || (inclusive && cost <= floor);
  }
}
