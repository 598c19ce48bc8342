package dev.statespace.puzzles.knights;

import static dev.statespace.puzzles.knights.Boards.SIDE;

import dev.statespace.Trait;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedHeuristic;
import dev.statespace.packed.PackedReversible;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The knights, packed for speed. A state is a board as {@link Boards} packs it. */
final class PackedKnights implements DenseProblem, PackedReversible, ChessPicture<Packed> {
  private static final int SQUARE_BITS = 5;

  private final long start;
  private final double mostMoves;

  /**
   * A board to solve.
   *
   * @param start a board from {@link Boards#of}
   * @param mostMoves the longest solution that counts; infinity for any
   */
  PackedKnights(long start, double mostMoves) {
    boolean onBoard = start >= 0 && start >>> Boards.SQUARES < Boards.SQUARES;
    if (!onBoard
        || Integer.bitCount(Boards.black(start)) != Boards.KNIGHTS
        || Integer.bitCount(Boards.white(start)) != Boards.KNIGHTS) {
      throw new IllegalArgumentException(
          "a board has 12 knights of each colour and an empty square");
    }
    this.start = start;
    this.mostMoves = mostMoves;
  }

  @Override
  public long packedStart() {
    return start;
  }

  @Override
  public boolean isGoal(long board) {
    return board == Boards.GOAL;
  }

  @Override
  public void successors(long board, Moves moves) {
    int empty = Boards.empty(board);
    for (int left = Boards.jumps(empty); left != 0; left &= left - 1) {
      int from = Integer.numberOfTrailingZeros(left);
      moves.add(Boards.jump(board, from), move(from, empty));
    }
  }

  @Override
  public void predecessors(long board, Moves moves) {
    int empty = Boards.empty(board);
    for (int left = Boards.jumps(empty); left != 0; left &= left - 1) {
      int landed = Integer.numberOfTrailingZeros(left);
      moves.add(Boards.jump(board, landed), move(empty, landed));
    }
  }

  private static int move(int from, int to) {
    return from << SQUARE_BITS | to;
  }

  /** A jump as in chess, such as {@code b1-c3}, with {@code a1} at the bottom left. */
  @Override
  public String action(int move) {
    return name(move >>> SQUARE_BITS) + "-" + name(move & ((1 << SQUARE_BITS) - 1));
  }

  private static String name(int square) {
    return (char) ('a' + square % SIDE) + Integer.toString(SIDE - square / SIDE);
  }

  @Override
  public List<Packed> goals() {
    return List.of(new Packed(Boards.GOAL));
  }

  @Override
  public Object goalKey() {
    return Boards.GOAL;
  }

  @Override
  public long indexSize() {
    return Ranks.BOARDS;
  }

  @Override
  public long index(long board) {
    return Ranks.of(board);
  }

  @Override
  public long stateAt(long index) {
    return Ranks.board((int) index);
  }

  @Override
  public Set<Trait> traits() {
    return Set.of(Trait.UNIT_COSTS, Trait.TWO_WAY, Trait.THREAD_SAFE);
  }

  @Override
  public double costBound() {
    return mostMoves;
  }

  @Override
  public PackedHeuristic heuristic() {
    return JumpEstimate.toward(Boards.GOAL);
  }

  @Override
  public PackedHeuristic heuristicToStart() {
    return JumpEstimate.toward(start);
  }

  @Override
  public String draw(long board) {
    return Boards.text(board);
  }

  @Override
  public Optional<String> asInput(Packed state) {
    return Optional.of("1\n" + draw(state) + "\n");
  }
}
