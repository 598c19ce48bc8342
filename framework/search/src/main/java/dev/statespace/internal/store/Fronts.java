package dev.statespace.internal.store;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * For each group, the labels that no other dominates. A group is a chain that is scanned. In a
 * {@link #sieve}, a long one is sorted and swept once. Otherwise, with one resource, it becomes a
 * {@link Staircase}.
 *
 * @param <T> what stands for a path
 */
public final class Fronts<T> {
  private static final int LONGEST_CHAIN = 4;
  private static final int MOST_RUNS = 4;

  /** Takes the place of a long chain. */
  private static final class Crowd<T> extends Staircase<T> {
    /** Sorted runs, but for the last. The children of a sorted layer fall into a few. */
    final List<List<Label<T>>> runs = new ArrayList<>();

    Crowd(Label<T> member) {
      super(member);
    }
  }

  private final BiConsumer<T, T> dropped;
  private final @Nullable List<Crowd<T>> toSweep;
  private @Nullable Label<T>[] slots;
  private int groups;

  /** An empty table, which tells of each path that it evicts, and of the path that does it. */
  public Fronts(BiConsumer<T, T> dropped) {
    this(dropped, 4, null);
  }

  private Fronts(BiConsumer<T, T> dropped, int labels, @Nullable List<Crowd<T>> toSweep) {
    this.dropped = dropped;
    this.toSweep = toSweep;
    slots = newSlots(Integer.highestOneBit(labels + 1) * 2);
  }

  /**
   * The paths that no other of these dominates. Of equal ones, the first stays.
   *
   * @param pace is run before each scan, and may throw to end a long sieve
   */
  public static <T> List<T> sieve(
      List<List<Label<T>>> lists, BiConsumer<T, T> dropped, Runnable pace) {
    int labels = 0;
    for (List<Label<T>> list : lists) {
      labels += list.size();
    }
    List<Crowd<T>> crowds = new ArrayList<>();
    Fronts<T> fronts = new Fronts<>(dropped, labels, crowds);
    for (List<Label<T>> list : lists) {
      fronts.addAll(list);
    }
    List<T> kept = new ArrayList<>(labels);
    for (List<Label<T>> list : lists) {
      keepChained(list, kept);
    }
    for (Crowd<T> crowd : crowds) {
      fronts.sweep(crowd, kept, pace);
    }
    return kept;
  }

  private void addAll(List<Label<T>> labels) {
    for (Label<T> label : labels) {
      Label<T> better = add(label, 0);
      if (better != null) {
        dropped.accept(label.path, better.path);
      }
    }
  }

  private static <T> void keepChained(List<Label<T>> labels, List<T> kept) {
    for (Label<T> label : labels) {
      if (label.chained) {
        kept.add(label.path);
      }
    }
  }

  /**
   * Adds a label and gives null, or gives one that dominates it.
   *
   * @param slack how far its cost may be off through rounding
   */
  public @Nullable Label<T> add(Label<T> label, double slack) {
    int slot = slotOf(label);
    Label<T> first = slots[slot];
    if (first instanceof Crowd<T> crowd) {
      return join(crowd, label, slack);
    }
    int length = 0;
    for (Label<T> old = first; old != null; old = old.next, length++) {
      if (old.covers(label, slack)) {
        return old;
      }
    }
    Label<T> last = label;
    for (Label<T> old = first; old != null; old = old.next) {
      if (label.covers(old, 0)) {
        old.chained = false;
        dropped.accept(old.path, label.path);
      } else {
        last.next = old;
        last = old;
      }
    }
    last.next = null;
    label.chained = true;
    slots[slot] =
        length >= LONGEST_CHAIN && (label.others == null || toSweep != null)
            ? crowdOf(label)
            : label;
    if (first == null && ++groups > slots.length / 2) {
      grow();
    }
    return null;
  }

  private int slotOf(Label<T> label) {
    int mask = slots.length - 1;
    for (int slot = label.hash & mask; ; slot = (slot + 1) & mask) {
      Label<T> there = slots[slot];
      if (there == null || (there.hash == label.hash && there.group.equals(label.group))) {
        return slot;
      }
    }
  }

  private void grow() {
    @Nullable Label<T>[] old = slots;
    slots = newSlots(2 * old.length);
    for (Label<T> first : old) {
      if (first != null) {
        slots[slotOf(first)] = first;
      }
    }
  }

  private Crowd<T> crowdOf(Label<T> first) {
    Crowd<T> crowd = new Crowd<>(first);
    List<Label<T>> chain = new ArrayList<>();
    for (Label<T> label = first; label != null; label = label.next) {
      chain.add(label);
    }
    chain.sort(Fronts::richestFirst);
    for (Label<T> label : chain) {
      label.chained = false;
      label.next = null;
      join(crowd, label, 0);
    }
    if (toSweep != null) {
      toSweep.add(crowd);
    }
    return crowd;
  }

  private @Nullable Label<T> join(Crowd<T> crowd, Label<T> label, double slack) {
    if (toSweep != null) {
      runFor(label, crowd.runs).add(label);
      return null;
    }
    return crowd.add(label, slack, dropped);
  }

  private static <T> List<Label<T>> runFor(Label<T> label, List<List<Label<T>>> runs) {
    for (int i = 0; i < runs.size(); i++) {
      List<Label<T>> run = runs.get(i);
      if (i == MOST_RUNS || run.get(run.size() - 1).resource >= label.resource) {
        return run;
      }
    }
    runs.add(new ArrayList<>());
    return runs.get(runs.size() - 1);
  }

  private void sweep(Crowd<T> crowd, List<T> kept, Runnable pace) {
    List<Label<T>> all = crowd.runs.get(0);
    crowd.runs.subList(1, crowd.runs.size()).forEach(all::addAll);
    all.sort(Fronts::richestFirst);
    // None dominates an earlier one, and all the earlier ones have enough of the first resource.
    int width = all.get(0).others == null ? 1 : all.get(0).others.length + 1;
    double[] front = new double[width];
    int first = kept.size();
    int size = 0;
    for (Label<T> label : all) {
      if (front.length < (size + 1) * width) {
        front = Arrays.copyOf(front, 2 * front.length);
      }
      front[size * width] = -label.cost;
      if (label.others != null) {
        System.arraycopy(label.others, 0, front, size * width + 1, width - 1);
        pace.run();
      }
      int better = lastCovering(front, size, width);
      if (better < 0) {
        kept.add(label.path);
        size++;
      } else {
        dropped.accept(label.path, kept.get(first + better));
      }
    }
  }

  /** The last row that has as much as a later one in every column, or -1. */
  private static int lastCovering(double[] rows, int later, int width) {
    // A single column only rises, so its last row decides.
    for (int row = later - 1; row >= 0 && (width > 1 || row == later - 1); row--) {
      boolean covers = true;
      for (int column = 0; column < width; column++) {
        covers &= rows[row * width + column] >= rows[later * width + column];
      }
      if (covers) {
        return row;
      }
    }
    return -1;
  }

  private static int richestFirst(Label<?> one, Label<?> other) {
    if (one.resource != other.resource) {
      return one.resource > other.resource ? -1 : 1;
    }
    int order = one.others == null ? 0 : Arrays.compare(other.others, one.others);
    return order != 0 ? order : Double.compare(one.cost, other.cost);
  }

  @SuppressWarnings("unchecked") // It holds only this table's labels.
  private static <T> @Nullable Label<T>[] newSlots(int count) {
    return (Label<T>[]) new Label<?>[count];
  }
}
