package dev.statespace.puzzles.maze;

import dev.statespace.Problem;
import dev.statespace.Reversible;
import dev.statespace.Solution;
import dev.statespace.plugin.Example;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.StreamingPuzzle;
import dev.statespace.text.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Mazes in any common legend. As in AtCoder's task, the answer counts cells: the moves and one. */
public final class MazePuzzle implements StreamingPuzzle {
  private enum Count {
    CELLS,
    MOVES
  }

  private enum Form {
    PLAIN,
    PACKED
  }

  private static final Option<Count> COUNT =
      Option.choice("count", "What the answer counts", Count.class).withDefault(Count.CELLS);
  private static final Option<Form> FORM =
      Option.choice("form", "States as plain records, or packed for speed", Form.class)
          .withDefault(Form.PACKED);

  /** The straight way to G leads into a pocket, which lures a greedy search. */
  private static final String POCKET =
      """
      9 15
      ...............
      ....########...
      ...........#...
      ...........#...
      S..........#..G
      ...........#...
      ..##########...
      ..#............
      ....#..........
      """;

  @Override
  public String name() {
    return "maze";
  }

  @Override
  public String summary() {
    return "The fewest cells on a path from S to G";
  }

  @Override
  public List<Option<?>> options() {
    List<Option<?>> options = new ArrayList<>(MazeOptions.ALL);
    options.addAll(List.of(COUNT, FORM, MazeGenerator.LAYOUT));
    return options;
  }

  @Override
  public void read(Input input, Options options, Consumer<Instance> each) {
    MazeReader reader = new MazeReader(input, options);
    do {
      FloorPlan plan = reader.next();
      Problem<?> maze = options.get(FORM) == Form.PLAIN ? PlainMaze.of(plan) : new PackedMaze(plan);
      each.accept(Instance.of(maze));
    } while (input.hasNext());
  }

  @Override
  public Options withoutGoal(Options options) {
    return options.orElse("goals=optional");
  }

  @Override
  public Options toExplore(Options options) {
    return withoutGoal(options);
  }

  @Override
  public Set<String> formerDefaults() {
    return Set.of("floor", "cells=adjacent", "blanks");
  }

  @Override
  public String answer(Solution<?> solution, Options options) {
    return Integer.toString(
        solution.actions().size() + (options.get(COUNT) == Count.CELLS ? 1 : 0));
  }

  @Override
  public List<HeuristicFactory> heuristics() {
    return List.of(
        HeuristicFactory.of(
            name(),
            "manhattan",
            "The steps to the nearest goal if there were no walls",
            Reversible.class,
            (maze, batch) -> maze.heuristic(),
            (maze, batch) -> maze.heuristicToStart()));
  }

  @Override
  public List<Example> examples() {
    return List.of(
        new Example("pocket", POCKET),
        generated("corridors", 81),
        generated("scatter", 100),
        generated("serpentine", 41));
  }

  @Override
  public List<Example> benchmarks() {
    return generator().orElseThrow().benchmarks(360, Options.parse(this, "layout=scatter"));
  }

  @Override
  public Optional<Generator> generator() {
    return Optional.of(new MazeGenerator());
  }

  private Example generated(String layout, int size) {
    Options options = Options.parse(this, "layout=" + layout);
    return new Example(layout + "-" + size, new MazeGenerator().generate(size, 1, 1, options));
  }
}
