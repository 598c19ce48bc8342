package dev.statespace.puzzles.rushhour;

import dev.statespace.plugin.Example;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import java.util.List;
import java.util.Optional;

/** The puzzle {@code rush-hour}. A move slides one car any distance. */
public final class RushHourPuzzle implements Puzzle {
  /** The constructor that the service loader calls. */
  public RushHourPuzzle() {}

  @Override
  public String name() {
    return "rush-hour";
  }

  @Override
  public String summary() {
    return "The fewest moves that bring the red car, A, to the right edge of a 6 x 6 board";
  }

  @Override
  public List<Instance> read(Input input, Options options) {
    return new BoardReader(input).readAll();
  }

  @Override
  public List<HeuristicFactory> heuristics() {
    return List.of(
        HeuristicFactory.of(
            name(),
            "blockers",
            "One move for the red car and one for each car in its way",
            Jam.class,
            (jam, batch) -> jam.heuristic()));
  }

  @Override
  public List<Example> examples() {
    return List.of(
        new Example(
            "side-street",
            """
            ..B...
            ..B..C
            AAB..C
            .....C
            .DD.EE
            ......
            """),
        new Example("market-day", "ooooooKooGIIKAAGBFDJEEBFDJHHLLoJCCCo\n"),
        new Example("gridlock", "HoDGKKHoDGoIAALooIoELCCBoELJJBoEFFFB\n"));
  }

  @Override
  public Optional<Generator> generator() {
    return Optional.of(new JamGenerator());
  }
}
