package dev.statespace.puzzles.maze;

import dev.statespace.Solution;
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

/** AtCoder's "Shortest Path in a Maze". Its answer counts cells, one more than the moves. */
public final class MazePuzzle implements Puzzle {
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

  /** Public for {@link java.util.ServiceLoader}. */
  public MazePuzzle() {}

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
    return List.of(MazeGenerator.LAYOUT);
  }

  @Override
  public List<Instance> read(Input input, Options options) {
    List<Instance> instances = new ArrayList<>();
    for (Maze maze : Maze.readAll(input)) {
      instances.add(Instance.of(maze));
    }
    return instances;
  }

  @Override
  public String answer(Solution<?> solution, Options options) {
    return Integer.toString(solution.states().size());
  }

  @Override
  public List<HeuristicFactory> heuristics() {
    return List.of(
        HeuristicFactory.of(
            name(),
            "manhattan",
            "The steps to G if there were no walls",
            Maze.class,
            (maze, batch) -> maze.heuristic()));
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
  public Optional<Generator> generator() {
    return Optional.of(new MazeGenerator());
  }

  private Example generated(String layout, int size) {
    Options options = Options.parse(this, "layout=" + layout);
    return new Example(layout + "-" + size, new MazeGenerator().generate(size, 1, 1, options));
  }
}
