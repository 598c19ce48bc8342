package dev.statespace.puzzles.tiles;

import dev.statespace.Heuristic;
import dev.statespace.Reversible;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.Trait;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** One position to solve, whatever form its states take. */
abstract class TilesProblem<S extends State> implements Reversible<S> {
  final Tray frame;
  final int[] startTiles;

  TilesProblem(Tray frame, int[] startTiles) {
    this.frame = frame;
    this.startTiles = startTiles;
  }

  abstract int[] tilesOf(S state);

  /** The heuristic, over this problem's form of state. */
  abstract Heuristic<S> adapt(TileHeuristic heuristic);

  public String action(int move) {
    return Slide.name(move);
  }

  @Override
  public Heuristic<S> heuristic() {
    return adapt(new LinearConflict(frame, frame.solved()));
  }

  @Override
  public Heuristic<S> heuristicToStart() {
    return adapt(new LinearConflict(frame, startTiles));
  }

  @Override
  public Object goalKey() {
    return frame;
  }

  @Override
  public Set<Trait> traits() {
    return EnumSet.of(Trait.UNIT_COSTS, Trait.TWO_WAY, Trait.FEW_TRANSPOSITIONS, Trait.THREAD_SAFE);
  }

  @Override
  public Optional<String> whyUnsolvable() {
    return frame.isSolvable(startTiles)
        ? Optional.empty()
        : Optional.of("its parity differs from the goal's, and no move changes that");
  }

  @Override
  public String draw(S state) {
    return BoardText.rows(frame, tilesOf(state));
  }

  @Override
  public String drawOnOneLine(S state) {
    return Arrays.stream(tilesOf(state))
        .mapToObj(Integer::toString)
        .collect(Collectors.joining(" "));
  }

  @Override
  public Optional<String> asInput(S state) {
    return Optional.of(BoardText.goal(frame) + BoardText.input(frame, tilesOf(state)));
  }

  /** The tiles to slide, in order. */
  @Override
  public Optional<String> notation(Solution<S> solution) {
    StringJoiner tiles = new StringJoiner(" ");
    for (String action : solution.actions()) {
      tiles.add(action.substring(0, action.indexOf(' ')));
    }
    return Optional.of(tiles.toString());
  }
}
