package dev.statespace.puzzles.knights;

import dev.statespace.Problem;
import dev.statespace.Solution;
import dev.statespace.packed.PackedHeuristic;
import dev.statespace.plugin.Example;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.Puzzle;
import dev.statespace.puzzles.knights.internal.Boards;
import dev.statespace.text.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** UVa 10422, "Knights in FEN", and its twin from SCOI 2005. */
public final class KnightsPuzzle implements Puzzle {
  private static final Option<Judge> JUDGE =
      Option.choice("judge", "The most moves that count: uva 10, scoi 15, none any", Judge.class)
          .withDefault(Judge.UVA);

  /** Public for {@link java.util.ServiceLoader}. */
  public KnightsPuzzle() {}

  @Override
  public String name() {
    return "knights";
  }

  @Override
  public String summary() {
    return "The fewest jumps that sort 24 knights on a 5 x 5 board";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(JUDGE);
  }

  @Override
  public List<Instance> read(Input input, Options options) {
    double mostMoves = options.get(JUDGE).mostMoves;
    skipTitle(input);
    int count = input.nextInt("the number of boards", 0, Integer.MAX_VALUE);
    List<Instance> instances = new ArrayList<>();
    while (instances.size() < count) {
      long board = BoardReader.read(input, "board " + (instances.size() + 1) + " of " + count);
      instances.add(Instance.of(new Knights(board, mostMoves)));
    }
    if (input.hasNext()) {
      throw input.error("the end of the input, since the number of boards is " + count);
    }
    return instances;
  }

  @Override
  public String answer(Solution<?> solution, Options options) {
    return options.get(JUDGE).solved(solution.actions().size());
  }

  @Override
  public String noSolution(Options options) {
    return options.get(JUDGE).unsolved();
  }

  @Override
  public List<HeuristicFactory> heuristics() {
    return List.of(
        HeuristicFactory.of(
            name(),
            "jumps",
            "Each knight's jumps to the nearest square of its colour",
            Knights.class,
            (knights, batch) -> knights.heuristic()),
        HeuristicFactory.of(
            name(),
            "misplaced",
            "The knights that are not on a square of their colour",
            Knights.class,
            (knights, batch) -> PackedHeuristic.consistent(KnightsPuzzle::misplaced)),
        HeuristicFactory.of(
            name(),
            "pdb",
            "A pattern database of the empty square and 16 others (1.6 MB)",
            Knights.class,
            (knights, batch) -> Window.heuristic(batch)));
  }

  /** Within a judge's bound, a search is over before a table could be loaded. */
  @Override
  public String preferredHeuristic(Problem<?> problem) {
    return Double.isFinite(problem.costBound()) ? "jumps" : "pdb";
  }

  @Override
  public List<Example> examples() {
    return List.of(
        new Example("seven-moves", "1\n11111\n00101\n001*1\n00101\n00100\n"),
        new Example("beyond-ten", "1\n10111\n00101\n100*1\n10101\n00100\n"),
        new Example("thirteen-moves", "1\n01111\n01011\n00011\n0010*\n00110\n", "judge=scoi"));
  }

  @Override
  public Optional<Generator> generator() {
    return Optional.of(new KnightsGenerator());
  }

  @Override
  public Optional<Problem<?>> solvedProblem(Options options) {
    return Optional.of(new Knights(Boards.GOAL, Judge.NONE.mostMoves));
  }

  /** "UVa 10422" is mostly digits, but no count or row starts with a letter. */
  private static void skipTitle(Input input) {
    while (input.skipTitle().hasNext()
        && Character.isLetter(input.peekToken().orElseThrow().text().charAt(0))) {
      input.nextLine("a title");
    }
  }

  private static int misplaced(long board) {
    return Integer.bitCount(Boards.black(board) & ~Boards.black(Boards.GOAL))
        + Integer.bitCount(Boards.white(board) & ~Boards.white(Boards.GOAL));
  }
}
