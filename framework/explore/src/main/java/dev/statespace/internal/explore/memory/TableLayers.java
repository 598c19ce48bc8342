package dev.statespace.internal.explore.memory;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.internal.explore.layers.Layer;
import dev.statespace.internal.explore.layers.LayerStore;
import dev.statespace.internal.explore.layers.Watch;
import dev.statespace.internal.space.Audit;
import dev.statespace.internal.space.ChildList;
import dev.statespace.internal.space.MoveCosts;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.space.Spaces;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.store.HeapGuard;
import dev.statespace.internal.store.IntColumn;
import dev.statespace.internal.store.ObjectQueue;
import dev.statespace.internal.store.StateIds;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Layers for any problem: all the states in one table, in the order in which they were found, so
 * that a layer is a range of ids. Only the deepest layer keeps its objects.
 *
 * @param <S> the type of the states
 */
public final class TableLayers<S extends State> implements LayerStore<S> {
  private static final int STATES_BETWEEN_HEAP_CHECKS = 256;

  private final Audit<S> audit;
  private final Space<S> space;
  private final Budget budget;
  private final Watch watch;
  private final HeapGuard heap = new HeapGuard();
  private final StateIds table;
  private final ChildList children;

  /** Empty where states have no objects. */
  private List<Object> layerObjects = new ArrayList<>();

  private int layerBegin;
  private int layerEnd;

  /** An empty table, charged to the budget. */
  public TableLayers(Problem<S> problem, Budget budget, Watch watch) {
    this.audit = new Audit<>(problem);
    this.space = Spaces.of(audit, budget);
    // A census ignores what moves cost, so of the traits only their sign matters.
    boolean rewards = problem.traits().contains(Trait.REWARDS);
    this.children = new ChildList(new MoveCosts(rewards ? Set.of(Trait.REWARDS) : Set.of()));
    this.budget = budget;
    this.watch = watch;
    this.table = new StateIds(space, budget);
  }

  @Override
  public long begin() {
    audit.rules.requireRepeatableStarts();
    addNew(space.roots(false), layerObjects);
    layerEnd = table.size();
    return layerEnd;
  }

  @Override
  public Layer advance() {
    long moves = 0;
    long goals = 0;
    List<Object> nextObjects = new ArrayList<>();
    for (int id = layerBegin; id < layerEnd; id++) {
      goals += space.isGoal(table.state(id), objectInLayer(id)) ? 1 : 0;
      moves += list(id, objectInLayer(id), false).size();
      addNew(children, nextObjects);
    }
    int added = table.size() - layerEnd;
    if (added > 0) {
      layerBegin = layerEnd;
      layerEnd = table.size();
      layerObjects = nextObjects;
    } else {
      audit.run(space, layerBegin > 0);
    }
    return new Layer(added, moves, goals);
  }

  private void addNew(ChildList states, List<Object> objects) {
    for (int i = 0; i < states.size(); i++) {
      if (table.add(states.state(i)) < 0 && space.hasObjects()) {
        objects.add(Objects.requireNonNull(states.object(i)));
      }
    }
  }

  private @Nullable Object objectInLayer(int id) {
    return space.hasObjects() ? layerObjects.get(id - layerBegin) : null;
  }

  @Override
  public List<S> deepest(int most) {
    Lowest<S> lowest = new Lowest<>(most);
    int id = layerBegin;
    while (id < layerEnd && lowest.offer(space.stateOf(table.state(id), objectInLayer(id)))) {
      id++;
    }
    return lowest.states();
  }

  /** A search from the goals, against the moves. */
  @Override
  public long countSolvable() {
    return new Solvable().count();
  }

  @Override
  public long peakBytes() {
    return budget.peak();
  }

  private ChildList list(int id, @Nullable Object object, boolean backward) {
    checkLimits(id);
    children.clear();
    space.list(table.state(id), object, backward, children);
    return children;
  }

  private void checkLimits(int step) {
    watch.checkAt(step);
    if (step % STATES_BETWEEN_HEAP_CHECKS == STATES_BETWEEN_HEAP_CHECKS - 1) {
      heap.check();
    }
  }

  /** The states that can reach a goal. */
  private final class Solvable {
    private final boolean asksForSources = Spaces.canGoBackward(space.problem());
    private final boolean holdsObjects = asksForSources && space.hasObjects();
    private final BitSet found = new BitSet(table.size());
    private final IntColumn queue = new IntColumn(budget);
    private final ObjectQueue objects = new ObjectQueue(budget);

    /** Without predecessors, the moves into each state are chained together. */
    private final int[] newestInto = budget.resize(new int[0], asksForSources ? 0 : table.size());

    private final IntColumn source = new IntColumn(budget);
    private final IntColumn earlier = new IntColumn(budget);

    long count() {
      budget.charge(table.size() / Byte.SIZE);
      findGoals();
      for (int head = 0; head < queue.size(); head++) {
        int id = queue.get(head);
        if (asksForSources) {
          ChildList before = list(id, holdsObjects ? objects.remove() : null, true);
          for (int move = 0; move < before.size(); move++) {
            reach(table.find(before.state(move)), before.object(move));
          }
        } else {
          checkLimits(head);
          for (int link = newestInto[id]; link > 0; link = earlier.get(link - 1)) {
            reach(source.get(link - 1), null);
          }
        }
      }
      return queue.size();
    }

    /** Walks the space again, which meets the states in the order of their ids. */
    private void findGoals() {
      ObjectQueue waiting = new ObjectQueue(budget);
      int met = meet(space.roots(false), -1, 0, waiting);
      for (int id = 0; id < table.size(); id++) {
        checkLimits(id);
        Object object = space.hasObjects() ? waiting.remove() : null;
        if (space.isGoal(table.state(id), object)) {
          reach(id, object);
        }
        if (space.hasObjects() || !asksForSources) {
          met = meet(list(id, object, false), id, met, waiting);
          if (met <= id + 1 && met < table.size()) {
            throw space.unrepeatable(table.state(id), object);
          }
        }
      }
    }

    private int meet(ChildList states, int from, int metBefore, ObjectQueue waiting) {
      int met = metBefore;
      for (int i = 0; i < states.size(); i++) {
        int id = table.find(states.state(i));
        if (id < 0 || id > met) {
          throw space.unrepeatable(states.state(i), states.object(i));
        }
        if (id == met && space.hasObjects()) {
          waiting.add(states.object(i));
        }
        met = Math.max(met, id + 1);
        if (from >= 0 && !asksForSources) {
          source.add(from);
          earlier.add(newestInto[id]);
          newestInto[id] = source.size();
        }
      }
      return met;
    }

    /** A negative id is an unreachable state. */
    private void reach(int id, @Nullable Object object) {
      if (id >= 0 && !found.get(id)) {
        found.set(id);
        queue.add(id);
        if (holdsObjects) {
          objects.add(object);
        }
      }
    }
  }
}
