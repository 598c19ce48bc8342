package dev.statespace.benchmarks.records;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.StateSpace;
import dev.statespace.Successor;
import java.util.ArrayList;
import java.util.List;

/**
 * Pancakes as a string of letters, both as a problem and as an expression.
 *
 * @param cakes the stack to sort
 */
public record Flips(String cakes) implements Problem<Flips.Pile> {
  /** A state. */
  public record Pile(String cakes) implements State {}

  private static final String SORTED = "abcdefghij";

  @Override
  public Pile start() {
    return new Pile(cakes);
  }

  @Override
  public boolean isGoal(Pile pile) {
    return SORTED.startsWith(pile.cakes());
  }

  @Override
  public List<Successor<Pile>> successors(Pile pile) {
    List<Successor<Pile>> moves = new ArrayList<>();
    for (int count = 2; count <= cakes.length(); count++) {
      moves.add(Successor.of("flip", new Pile(flip(pile.cakes(), count))));
    }
    return moves;
  }

  /** The same rules on bare strings. */
  public StateSpace<String, String> expression() {
    return StateSpace.from(cakes).moves(Flips::flips).until(SORTED::startsWith);
  }

  private static List<String> flips(String pile) {
    List<String> piles = new ArrayList<>();
    for (int count = 2; count <= pile.length(); count++) {
      piles.add(flip(pile, count));
    }
    return piles;
  }

  private static String flip(String pile, int count) {
    char[] flipped = pile.toCharArray();
    for (int at = 0; at < count; at++) {
      flipped[at] = pile.charAt(count - 1 - at);
    }
    return new String(flipped);
  }
}
