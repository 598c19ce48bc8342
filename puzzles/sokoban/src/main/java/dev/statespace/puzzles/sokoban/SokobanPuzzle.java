package dev.statespace.puzzles.sokoban;

import dev.statespace.UsageException;
import dev.statespace.plugin.Example;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.StreamingPuzzle;
import dev.statespace.puzzles.sokoban.CollectionReader.Entry;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The puzzle {@code sokoban}, read from XSB, SOK and SLC collections. */
public final class SokobanPuzzle implements StreamingPuzzle {
  private static final Option<Counted> MINIMIZE =
      Option.choice("minimize", "what to count", Counted.class).withDefault(Counted.PUSHES);
  private static final Option<Integer> LEVEL =
      Option.integer("level", "only this level of a collection", 1, Integer.MAX_VALUE);

  @Override
  public String name() {
    return "sokoban";
  }

  @Override
  public String summary() {
    return "The fewest pushes or moves that put every box on a goal";
  }

  @Override
  public List<Option<?>> options() {
    List<Option<?>> options = new ArrayList<>(List.of(MINIMIZE, LEVEL));
    options.addAll(SquareSigns.OPTIONS);
    return options;
  }

  @Override
  public void read(Input input, Options options, Consumer<Instance> each) {
    SquareSigns signs = new SquareSigns(options);
    List<Entry> entries =
        SlcReader.recognises(input) ? SlcReader.read(input) : CollectionReader.read(input, signs);
    Optional<Integer> only = options.find(LEVEL);
    if (only.isPresent()) {
      if (only.get() > entries.size()) {
        throw new UsageException(
            input.name() + " has no level " + only.get() + "; its last is " + entries.size());
      }
      entries = List.of(entries.get(only.get() - 1));
    }
    for (Entry entry : entries) {
      each.accept(
          Instance.of(new Warehouse(level(entry, signs), options.get(MINIMIZE)))
              .titled(entry.title()));
    }
  }

  private static Level level(Entry entry, SquareSigns signs) {
    try {
      return new LevelReader(entry.lines(), signs).read();
    } catch (InputException broken) {
      throw signs.withMissing(entry.inFile().apply(broken), entry.lines());
    }
  }

  @Override
  public List<HeuristicFactory> heuristics() {
    return List.of(
        HeuristicFactory.of(
            name(),
            "matching",
            "The fewest pushes that take each box to a goal of its own, other boxes aside",
            Warehouse.class,
            (warehouse, batch) -> warehouse.heuristic()));
  }

  @Override
  public List<Example> examples() {
    return List.of(
        new Example(
            "porch",
            """
            #######
            #  #  #
            # $ $ #
            #@ #..#
            #######
            """),
        new Example(
            "pantry",
            """
            ########
            #      #
            # $  $ #
            #  ## ##
            # .*.  #
            #   @  #
            ########
            """,
            "minimize=moves"),
        new Example(
            "loading-bay",
            """
             #########
             #   #   #
            ## $   $ #
            #  # # $##
            # $  #  #
            ## #... #
             #  .  @#
             ########
            """));
  }

  @Override
  public List<Example> benchmarks() {
    return generator().orElseThrow().benchmarks(3, Options.parse(this, "minimize=moves"));
  }

  @Override
  public Optional<Generator> generator() {
    return Optional.of(new SokobanGenerator());
  }
}
