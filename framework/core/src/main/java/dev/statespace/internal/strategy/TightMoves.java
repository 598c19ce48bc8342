package dev.statespace.internal.strategy;

import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.store.IntColumn;

/** The moves between closed states that lie on a cheapest path, listed state by state. */
final class TightMoves extends Expander {
  private final SearchTree tree;

  /** By state: where its moves end. */
  private final IntColumn ends;

  /** By move: the state that it leads to, and its place among its state's successors. */
  private final IntColumn targets;

  private final IntColumn places;
  private long parentCost;
  private int place;

  TightMoves(Space<?> space, SearchTree tree, Budget budget) {
    super(space, false, null);
    this.tree = tree;
    ends = new IntColumn(budget);
    targets = new IntColumn(budget);
    places = new IntColumn(budget);
  }

  /** Lists the moves of the next state, or none. */
  void collect(int id, boolean leadsOn) {
    if (leadsOn) {
      parentCost = tree.cost(id);
      place = 0;
      expand(tree.state(id));
    }
    ends.add(targets.size());
  }

  @Override
  void accept(long state, int move, long cost) {
    generated++;
    int id = tree.find(state);
    if (id >= 0
        && tree.isClosed(id)
        && !costs.isBetter(tree.cost(id), costs.add(parentCost, cost))) {
      targets.add(id);
      places.add(place);
    }
    place++;
  }

  int states() {
    return ends.size();
  }

  int size() {
    return targets.size();
  }

  int first(int id) {
    return id == 0 ? 0 : ends.get(id - 1);
  }

  int end(int id) {
    return ends.get(id);
  }

  int target(int move) {
    return targets.get(move);
  }

  int place(int move) {
    return places.get(move);
  }
}
