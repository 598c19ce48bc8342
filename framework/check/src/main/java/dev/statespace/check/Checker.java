package dev.statespace.check;

import dev.statespace.Problem;
import dev.statespace.UsageException;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/**
 * Looks for the faults in a puzzle or a problem: exhaustively where the budget allows, and by
 * seeded samples where it does not. A pass on samples is evidence, not proof.
 *
 * <pre>{@code
 * CheckReport report = Checker.of(new River()).within(Duration.ofSeconds(2)).run();
 * }</pre>
 *
 * <p>A {@code Checker} is immutable: each method returns a changed copy.
 */
public final class Checker {
  private final CheckSettings settings;

  private Checker(CheckSettings settings) {
    this.settings = settings;
  }

  /** A check of a puzzle and all its heuristics, on its examples and on generated inputs. */
  public static Checker of(Puzzle puzzle) {
    return new Checker(new CheckSettings(puzzle, null));
  }

  /** A check of one problem and its own heuristic. */
  public static Checker of(Problem<?> problem) {
    return new Checker(new CheckSettings(null, problem));
  }

  /** Sets the puzzle's options, as {@code key=value,key=value}. */
  public Checker options(String options) {
    return forPuzzle("options", changed -> changed.options = options);
  }

  /** Checks the puzzle on these inputs, in place of its examples and its generator. */
  public Checker inputs(Input... inputs) {
    return forPuzzle("inputs", changed -> changed.inputs = List.of(inputs));
  }

  /** Checks these of the puzzle's heuristics alone, however long their tables take to build. */
  public Checker heuristics(String... labels) {
    return forPuzzle("named heuristics", changed -> changed.heuristics = List.of(labels));
  }

  /** Includes the heuristics that a catalog's plugins add to the puzzle. */
  public Checker in(Catalog catalog) {
    return forPuzzle("catalog", changed -> changed.catalog = catalog);
  }

  /**
   * Sets about how long the check may take; 10 s by default. However short it is, some hundreds of
   * each instance's states are checked.
   */
  public Checker within(Duration budget) {
    if (budget.isNegative()) {
      throw new UsageException("the budget must not be negative");
    }
    return with(changed -> changed.budget = budget);
  }

  /** Sets the seed of the generated inputs and the samples; 1 by default. */
  public Checker seed(long seed) {
    return with(changed -> changed.seed = seed);
  }

  /**
   * Runs the checks. An interrupt ends them early, and the thread's flag stays set.
   *
   * @throws UsageException if an option or a heuristic is unknown, or there is nothing to check
   * @throws InputException if one of the {@link #inputs} is malformed
   */
  public CheckReport run() {
    return new CheckRun(settings).report();
  }

  private Checker forPuzzle(String what, Consumer<CheckSettings> change) {
    if (settings.puzzle == null) {
      throw new UsageException("a problem has no " + what + ": check its puzzle");
    }
    return with(change);
  }

  private Checker with(Consumer<CheckSettings> change) {
    CheckSettings changed = settings.copy();
    change.accept(changed);
    return new Checker(changed);
  }
}
