package dev.statespace.internal.explore.memory;

import dev.statespace.Problem;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.internal.explore.layers.Layer;
import dev.statespace.internal.explore.layers.LayerStore;
import dev.statespace.internal.explore.layers.Watch;
import dev.statespace.internal.space.Faults;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.store.HeapGuard;
import dev.statespace.internal.store.IntColumn;
import dev.statespace.internal.store.StateIds;
import dev.statespace.packed.Moves;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * LayerStore for any problem: all the states in one table, in the order in which they were found,
 * so that a layer is a range of ids.
 *
 * @param <S> the type of the states
 */
public final class TableLayers<S extends State> implements LayerStore<S> {
  private static final int STATES_BETWEEN_HEAP_CHECKS = 256;

  private final Space<S> space;
  private final Budget budget;
  private final Watch watch;
  private final HeapGuard heap = new HeapGuard();
  private final StateIds table;
  private int layerBegin;
  private int layerEnd;
  private long moves;

  /** An empty table, charged to the budget. */
  public TableLayers(Problem<S> problem, Budget budget, Watch watch) {
    this.space = Space.of(problem, budget);
    this.budget = budget;
    this.watch = watch;
    this.table = new StateIds(space, budget);
  }

  @Override
  public long begin() {
    Faults.requireRepeatableStarts(space.problem());
    for (long start : space.roots(false)) {
      table.add(start);
    }
    layerEnd = table.size();
    return layerEnd;
  }

  @Override
  public Layer advance() {
    moves = 0;
    long goals = 0;
    Moves store =
        (state, move, cost) -> {
          moves++;
          table.add(state);
        };
    for (int id = layerBegin; id < layerEnd; id++) {
      checkLimits(id);
      goals += space.isGoal(table.state(id)) ? 1 : 0;
      space.successors(table.state(id), store);
    }
    int added = table.size() - layerEnd;
    if (added > 0) {
      layerBegin = layerEnd;
      layerEnd = table.size();
    } else {
      space.requireUnchanged();
    }
    return new Layer(added, moves, goals);
  }

  @Override
  public List<S> deepest(int most) {
    Lowest<S> lowest = new Lowest<>(most);
    int id = layerBegin;
    while (id < layerEnd && lowest.offer(space.stateOf(table.state(id)))) {
      id++;
    }
    return lowest.states();
  }

  /** A search from the goals, against the moves. */
  @Override
  public long countSolvable() {
    Sources sources = space.problem() instanceof Reversible ? this::askForSources : storeMoves();
    budget.charge(table.size() / Byte.SIZE);
    BitSet solvable = new BitSet(table.size());
    IntColumn queue = new IntColumn(budget);
    IntConsumer reach =
        id -> {
          if (id >= 0 && !solvable.get(id)) {
            solvable.set(id);
            queue.add(id);
          }
        };
    for (int id = 0; id < table.size(); id++) {
      checkLimits(id);
      if (space.isGoal(table.state(id))) {
        reach.accept(id);
      }
    }
    for (int head = 0; head < queue.size(); head++) {
      checkLimits(head);
      sources.list(queue.get(head), reach);
    }
    return queue.size();
  }

  @Override
  public long peakBytes() {
    return budget.peak();
  }

  /** Lists the ids of the states with a move to this one; a negative id is an unreachable state. */
  private interface Sources {
    void list(int id, IntConsumer sink);
  }

  private void askForSources(int id, IntConsumer sink) {
    space.predecessors(table.state(id), (state, move, cost) -> sink.accept(table.find(state)));
  }

  /** Expands every state again, and chains together the moves into each. */
  private Sources storeMoves() {
    int[] newestInto = budget.resize(new int[0], table.size());
    IntColumn source = new IntColumn(budget);
    IntColumn earlier = new IntColumn(budget);
    for (int id = 0; id < table.size(); id++) {
      checkLimits(id);
      int from = id;
      space.successors(
          table.state(id),
          (state, move, cost) -> {
            int target = table.find(state);
            source.add(from);
            earlier.add(newestInto[target]);
            newestInto[target] = source.size();
          });
    }
    return (id, sink) -> {
      for (int link = newestInto[id]; link > 0; link = earlier.get(link - 1)) {
        sink.accept(source.get(link - 1));
      }
    };
  }

  private void checkLimits(int step) {
    watch.checkAt(step);
    if (step % STATES_BETWEEN_HEAP_CHECKS == STATES_BETWEEN_HEAP_CHECKS - 1) {
      heap.check();
    }
  }
}
