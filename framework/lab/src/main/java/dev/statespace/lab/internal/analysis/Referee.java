package dev.statespace.lab.internal.analysis;

import dev.statespace.Costs;
import dev.statespace.Promise;
import dev.statespace.internal.wording.Numbers;
import dev.statespace.lab.internal.plan.PlannedInstance;
import dev.statespace.lab.internal.store.CellRecord;
import dev.statespace.lab.internal.store.Outcome;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Holds the answers to one instance against each other and against the input's own.
 *
 * <p>Every solution has been replayed, so it exists. When it is cheaper than another strategy
 * claims to be possible, that claim is the one at fault.
 */
final class Referee {
  /** A result holds a cost to 15 digits, which loses as much as adding this many terms does. */
  private static final int TERMS_FOR_WRITING = 48;

  private final long terms;
  private final Table table;
  private final int index;
  private final PlannedInstance instance;

  Referee(Table table, int index) {
    this.table = table;
    this.index = index;
    instance = table.group().cases().get(index);
    terms =
        TERMS_FOR_WRITING
            + 2L
                * table.rows().stream()
                    .mapToInt(row -> row.results().get(index).steps())
                    .max()
                    .orElse(0);
  }

  /** Why a row's answer cannot stand, if it cannot. */
  Optional<String> objection(Series row) {
    Claim claim = Claim.of(row.pairing(), resultOf(row));
    return Optional.of(resultOf(row).text("contradiction"))
        .filter(words -> !words.isEmpty())
        .or(() -> cheaperSolution(claim))
        .or(() -> shorterSolution(row))
        .or(() -> statedAnswer(claim, resultOf(row)));
  }

  private Optional<String> cheaperSolution(Claim claim) {
    return solutions()
        .min(Comparator.comparingDouble(this::costOf))
        .filter(best -> claim.rulesOut(costOf(best), terms))
        .map(
            best ->
                "%s, but %s found a solution of %s %s"
                    .formatted(
                        claim.words(),
                        best.pairing().name(),
                        resultOf(best).measure(),
                        Numbers.format(resultOf(best).cost().orElseThrow())));
  }

  private Optional<String> shorterSolution(Series row) {
    CellRecord result = resultOf(row);
    if (row.pairing().promise() != Promise.FEWEST_STEPS || result.outcome() != Outcome.SOLVED) {
      return Optional.empty();
    }
    return solutions()
        .min(Comparator.comparingInt(other -> resultOf(other).steps()))
        .filter(best -> resultOf(best).steps() < result.steps())
        .map(
            best ->
                "claims that %s steps are the fewest, but %s took %s"
                    .formatted(result.steps(), best.pairing().name(), resultOf(best).steps()));
  }

  private Optional<String> statedAnswer(Claim claim, CellRecord result) {
    if (instance.statedCost().isEmpty()) {
      return Optional.empty();
    }
    double stated = instance.statedCost().getAsDouble();
    String but =
        ", but the input states "
            + (Double.isFinite(stated)
                ? "that the optimum is " + Numbers.format(stated)
                : "that there is none");
    double optimum = Double.isFinite(stated) ? Claim.asCost(result, stated) : stated;
    double cost = result.cost().orElse(Double.NaN);
    if (Costs.isLess(Claim.asCost(result, cost), optimum - instance.tolerance(), terms)) {
      return Optional.of(
          "found a solution of " + result.measure() + " " + Numbers.format(cost) + but);
    }
    return claim.rulesOut(optimum + instance.tolerance(), terms)
        ? Optional.of(claim.words() + but)
        : Optional.empty();
  }

  private Stream<Series> solutions() {
    return table.rows().stream().filter(row -> resultOf(row).cost().isPresent());
  }

  private double costOf(Series row) {
    return Claim.asCost(resultOf(row), resultOf(row).cost().orElseThrow());
  }

  private CellRecord resultOf(Series row) {
    return row.results().get(index);
  }
}
