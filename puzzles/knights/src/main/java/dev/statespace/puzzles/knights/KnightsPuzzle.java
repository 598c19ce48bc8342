package dev.statespace.puzzles.knights;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedHeuristic;
import dev.statespace.plugin.Example;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.StreamingPuzzle;
import dev.statespace.puzzles.knights.example.Knights.Board;
import dev.statespace.puzzles.knights.example.Knights.Sorting;
import dev.statespace.text.Input;
import dev.statespace.text.Line;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** UVa 10422, "Knights in FEN", and its twin from SCOI 2005. */
public final class KnightsPuzzle implements StreamingPuzzle {
  private enum Form {
    PLAIN,
    PACKED
  }

  private static final Option<Form> FORM =
      Option.choice("form", "States as plain records, or packed for speed", Form.class)
          .withDefault(Form.PACKED);

  private static final Option<KnightsJudge> JUDGE =
      Option.choice(
              "judge", "The most moves that count: uva 10, scoi 15, none any", KnightsJudge.class)
          .withDefault(KnightsJudge.UVA);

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
    return List.of(JUDGE, FORM);
  }

  @Override
  public void read(Input input, Options options, Consumer<Instance> each) {
    double mostMoves = options.get(JUDGE).mostMoves();
    Form form = options.get(FORM);
    skipTitle(input);
    int count = input.nextInt("the number of boards", 0, Integer.MAX_VALUE);
    for (int done = 0; done < count; done++) {
      long board = BoardReader.read(input, "board " + (done + 1) + " of " + count);
      each.accept(Instance.of(problem(form, board, mostMoves)));
    }
    if (input.hasNext()) {
      throw input.error("the end of the input, since the number of boards is " + count);
    }
  }

  private static Problem<?> problem(Form form, long board, double mostMoves) {
    return form == Form.PLAIN
        ? new PlainKnights(
            new Sorting(new Board(Boards.black(board), Boards.empty(board))), mostMoves)
        : new PackedKnights(board, mostMoves);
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
            Problem.class,
            (knights, batch) -> inFormOf(knights, JumpEstimate.toward(Boards.GOAL)),
            (knights, batch) -> inFormOf(knights, JumpEstimate.toward(packed(knights.start())))),
        HeuristicFactory.of(
            name(),
            "misplaced",
            "The knights that are not on a square of their colour",
            Problem.class,
            (knights, batch) -> inFormOf(knights, misplaced(Boards.GOAL)),
            (knights, batch) -> inFormOf(knights, misplaced(packed(knights.start())))),
        HeuristicFactory.of(
            name(),
            "pdb",
            "A pattern database of the empty square and 16 others (1.6 MB)",
            Problem.class,
            (knights, batch) -> inFormOf(knights, Window.heuristic(batch))));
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
  public List<Example> benchmarks() {
    String boards =
        """
        5
        00100
        10100
        0001*
        11111
        10011
        01011
        10101
        *0101
        01000
        11010
        11010
        11000
        00*00
        11000
        11111
        00001
        01100
        10000
        11111
        0111*
        00100
        11001
        11100
        01011
        11*00
        """;
    return List.of(new Example("far", boards, "judge=none"));
  }

  @Override
  public Optional<Generator> generator() {
    return Optional.of(new KnightsGenerator());
  }

  @Override
  public Optional<Problem<?>> solvedProblem(Options options) {
    return Optional.of(problem(options.get(FORM), Boards.GOAL, KnightsJudge.NONE.mostMoves()));
  }

  /** "UVa 10422" is mostly digits, but no count or row starts with a letter. */
  private static void skipTitle(Input input) {
    while (input.hasNext() && isTitle(input.peekLine().orElseThrow())) {
      input.nextLine("a title");
    }
  }

  private static boolean isTitle(Line line) {
    return Character.isLetter(line.tokens().get(0).text().charAt(0))
        || !line.resembles("0123456789*");
  }

  private static PackedHeuristic misplaced(long target) {
    return PackedHeuristic.consistent(
        board ->
            Integer.bitCount(Boards.black(board) & ~Boards.black(target))
                + Integer.bitCount(Boards.white(board) & ~Boards.white(target)));
  }

  private static Heuristic<?> inFormOf(Problem<?> problem, PackedHeuristic heuristic) {
    return problem instanceof PlainKnights
        ? Heuristic.<Board>consistent(board -> heuristic.estimate(packed(board)))
        : heuristic;
  }

  private static long packed(State state) {
    return state instanceof Board board
        ? Boards.of(board.black(), board.empty())
        : ((Packed) state).bits();
  }
}
