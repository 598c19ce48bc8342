package dev.statespace.puzzles.sokoban;

import dev.statespace.UsageException;
import dev.statespace.plugin.Example;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The puzzle {@code sokoban}, read from XSB and SOK collections. */
public final class SokobanPuzzle implements Puzzle {
  private static final Option<Measure> MINIMIZE =
      Option.choice("minimize", "what to count", Measure.class).withDefault(Measure.PUSHES);
  private static final Option<Integer> LEVEL =
      Option.integer("level", "only this level of a collection", 1, Integer.MAX_VALUE);

  /** The constructor that the service loader calls. */
  public SokobanPuzzle() {}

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
    return List.of(MINIMIZE, LEVEL);
  }

  @Override
  public List<Instance> read(Input input, Options options) {
    List<CollectionReader.Entry> entries = CollectionReader.read(input);
    Optional<Integer> only = options.find(LEVEL);
    if (only.isPresent()) {
      if (only.get() > entries.size()) {
        throw new UsageException(
            input.name() + " has no level " + only.get() + "; its last is " + entries.size());
      }
      entries = List.of(entries.get(only.get() - 1));
    }
    List<Instance> instances = new ArrayList<>();
    for (CollectionReader.Entry entry : entries) {
      Level level = new LevelReader(entry.lines()).read();
      instances.add(Instance.of(new Warehouse(level, options.get(MINIMIZE))).titled(entry.title()));
    }
    return instances;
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
  public Optional<Generator> generator() {
    return Optional.of(new LevelGenerator());
  }
}
