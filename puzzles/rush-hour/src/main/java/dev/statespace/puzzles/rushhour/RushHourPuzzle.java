package dev.statespace.puzzles.rushhour;

import dev.statespace.Problem;
import dev.statespace.UsageException;
import dev.statespace.plugin.Example;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.StreamingPuzzle;
import dev.statespace.puzzles.rushhour.JamReader.Entry;
import dev.statespace.text.Input;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** The puzzle {@code rush-hour}. A move slides one car any distance. */
public final class RushHourPuzzle implements StreamingPuzzle {
  private static final Option<String> RED = Option.text("red", "the red car's letter or number");
  private static final Option<Integer> ROWS =
      Option.integer(
          "rows",
          "the rows of a board that is not square",
          LotSize.SHORTEST_SIDE,
          LotSize.LONGEST_SIDE);

  @Override
  public String name() {
    return "rush-hour";
  }

  @Override
  public String summary() {
    return "The fewest moves that bring the red car to the right edge of its board";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(RED, ROWS);
  }

  @Override
  public void read(Input input, Options options, Consumer<Instance> each) {
    Optional<String> red = options.find(RED);
    if (red.isPresent() && !red.get().matches(Board.NAME)) {
      throw new UsageException(
          "rush-hour: red must be a letter or a number, but is '" + red.get() + "'");
    }
    Input top = input.copy();
    JamReader reader = new JamReader(input, options.find(ROWS));
    Optional<Entry> next = reader.next();
    if (next.isEmpty()) {
      throw top.error("a board, drawn as rows such as ..AA.B or with all their cells on one line");
    }
    for (; next.isPresent(); next = reader.next()) {
      Entry entry = next.get();
      Lot lot = new Board(entry.cells(), entry.size(), red).toLot(options.find(ROWS));
      Problem<?> fastest = Jam.holds(lot) ? new Jam(lot) : new WideJam(lot);
      each.accept(new Instance(fastest, entry.title(), entry.statedMoves(), 0));
    }
  }

  @Override
  public Set<String> formerDefaults() {
    // The red car comes first in a state, so a folder's fingerprint tells which it was.
    return Set.of("red", "rows");
  }

  @Override
  public List<HeuristicFactory> heuristics() {
    return List.of(
        HeuristicFactory.of(
            name(),
            "blockers",
            "One move for the red car and one for each car in its way",
            Problem.class,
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
  public List<Example> benchmarks() {
    return List.of(
        new Example(
            "crowded",
            """
        DLEGGGDLEoHBooAAHBooKFCCooKFIIoooJJo
        oEEEJJooFFDoAAooDoooIGGHCoILLHCoBBKK
        LGKFFFLGKoJIooAAJIooEBDDooEBHHoooCCo
        GoJFFFGoJKooAAoKCoEEooCHLLoDDHBBoIIo
        oGGGEJoFFoEJAAoKDoCoLKDBCoLHHBoIIooo
        """));
  }

  @Override
  public Optional<Generator> generator() {
    return Optional.of(new RushHourGenerator());
  }
}
