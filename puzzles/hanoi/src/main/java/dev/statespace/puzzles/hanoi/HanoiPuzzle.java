package dev.statespace.puzzles.hanoi;

import dev.statespace.CannotRunException;
import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.plugin.Example;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.StreamingPuzzle;
import dev.statespace.text.Input;
import dev.statespace.text.NumberRow;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads lines of {@code DISCS PEGS}. The answer is the fewest moves to the last peg. */
public final class HanoiPuzzle implements StreamingPuzzle {
  private static final String LINE = "the numbers of discs and of pegs, such as 5 3";
  private static final Pattern SWAPPED_HEADER =
      Pattern.compile("(?im)^[\\h\"#]*+pegs?[\\h\",;]++dis[ck]s?[\\h\",;]*+$");

  @Override
  public String name() {
    return "hanoi";
  }

  @Override
  public String summary() {
    return "The Towers of Hanoi, with three pegs or four";
  }

  @Override
  public void read(Input input, Options options, Consumer<Instance> each) {
    boolean pegsFirst = SWAPPED_HEADER.matcher(input.text()).find();
    NumberRow.readAll(input, LINE, row -> each.accept(Instance.of(problem(row, pegsFirst))));
  }

  @Override
  public List<HeuristicFactory> heuristics() {
    return List.of(
        HeuristicFactory.of(
            name(),
            "infinite-peg",
            "The moves that it would take with any number of spare pegs",
            Hanoi.class,
            (hanoi, batch) -> hanoi.heuristic(),
            (hanoi, batch) -> hanoi.heuristicToStart()),
        HeuristicFactory.of(
            name(),
            "exact",
            "The true distance, for three pegs only",
            Hanoi.class,
            (hanoi, batch) -> exact(hanoi)));
  }

  @Override
  public String preferredHeuristic(Problem<?> problem) {
    return problem instanceof Hanoi hanoi && hanoi.hasThreePegs() ? "exact" : "infinite-peg";
  }

  @Override
  public List<Example> examples() {
    return List.of(new Example("three-pegs", "4 3\n"), new Example("four-pegs", "5 4\n"));
  }

  @Override
  public List<Example> benchmarks() {
    return List.of(new Example("six-and-seven-discs", "6 4\n7 4\n"));
  }

  @Override
  public Optional<Generator> generator() {
    return Optional.of(new HanoiGenerator());
  }

  private static Hanoi problem(NumberRow row, boolean pegsFirst) {
    if (row.fields().size() != 2) {
      throw row.line().error(LINE);
    }
    int discs = row.toInt(pegsFirst ? 1 : 0, "the number of discs", 0, Hanoi.MOST_DISCS);
    int pegs = row.toInt(pegsFirst ? 0 : 1, "the number of pegs", 3, 4);
    return new Hanoi(discs, (char) (Hanoi.FIRST_PEG + pegs - 1));
  }

  private static Heuristic<Hanoi.Towers> exact(Hanoi hanoi) {
    if (!hanoi.hasThreePegs()) {
      throw new CannotRunException("the heuristic exact is for three pegs only");
    }
    return Heuristic.consistent(Hanoi::threePegDistance);
  }
}
