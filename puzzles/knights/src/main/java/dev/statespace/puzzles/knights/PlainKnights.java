package dev.statespace.puzzles.knights;

import dev.statespace.Heuristic;
import dev.statespace.Reversible;
import dev.statespace.Successor;
import dev.statespace.puzzles.knights.example.Knights;
import dev.statespace.puzzles.knights.example.Knights.Board;
import dev.statespace.puzzles.knights.example.Knights.Sorting;
import java.util.List;

/** {@code form=plain}: the example's rules, with a judge's bound, a way backward and a picture. */
record PlainKnights(Sorting rules, double costBound)
    implements Reversible<Board>, ChessPicture<Board> {
  @Override
  public Board start() {
    return rules.start();
  }

  @Override
  public boolean isGoal(Board board) {
    return rules.isGoal(board);
  }

  @Override
  public List<Successor<Board>> successors(Board board) {
    return rules.successors(board);
  }

  /** The same boards as the successors, since the knight that has jumped can jump back. */
  @Override
  public List<Successor<Board>> predecessors(Board board) {
    return successors(board).stream()
        .map(move -> Successor.of(reversed(move.action()), move.state()))
        .toList();
  }

  private static String reversed(String jump) {
    return jump.substring(3) + "-" + jump.substring(0, 2);
  }

  @Override
  public Heuristic<Board> heuristic() {
    return Heuristic.consistent(rules.heuristic());
  }

  @Override
  public List<Board> goals() {
    return List.of(Knights.GOAL);
  }

  @Override
  public Object goalKey() {
    return Knights.GOAL;
  }

  @Override
  public String draw(Board board) {
    return Boards.text(Boards.of(board.black(), board.empty()));
  }
}
