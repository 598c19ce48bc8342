package dev.statespace.internal.engine;

import dev.statespace.internal.space.ChildList;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.ObjectQueue;
import dev.statespace.internal.store.StateSet;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The objects of the states that wait in a breadth-first queue.
 *
 * <p>A collector copies each state that waits for long, and misses the cache at each of its parts.
 * That can take longer than the search. So where a long queue of such states grows fast and the
 * rules are quick, a block's children are let go. Their parents are held in their place, and the
 * rules make them again if their turn comes. The clock may decide, since the results are the same
 * either way.
 */
final class WaitingObjects {
  /** The objects of a shorter queue mostly die before a collector comes to them. */
  private static final int FEWEST_TO_LET_GO = 1 << 15;

  /** About what a collector takes for a state with parts. */
  private static final double NANOS_TO_COPY = 200;

  /** A child is found again by looking through its siblings. */
  private static final int MOST_SIBLINGS = 256;

  /** A block's parents, which stand in the queue for each of its new children. */
  private static final class Family {
    final long[] states = new long[Expansion.BLOCK];
    final @Nullable Object[] objects = new Object[Expansion.BLOCK];
    int firstChild;

    /** By child: its parent's place. */
    byte[] places = {};
  }

  private final Space<?> space;
  private final boolean backward;
  private final StateSet seen;
  private final ObjectQueue queue;

  /** The children that were made again last, and their parent. */
  private final ChildList siblings;

  private @Nullable Object siblingsParent;

  /** The present block's, if its children are to be let go. */
  private @Nullable Family family;

  private int removed;

  /** Whether the present block is being timed, and since when. */
  private boolean timed;

  private long blockBegan;
  private double nanosToExpand = Double.POSITIVE_INFINITY;

  /** The last block's new children for each parent. */
  private double growth;

  WaitingObjects(Workshop<?> run, boolean backward, StateSet seen) {
    this.backward = backward;
    this.seen = seen;
    space = run.space();
    queue = new ObjectQueue(run.budget());
    siblings = new ChildList(run.moveCosts());
  }

  void beginBlock(int length) {
    queue.prefetch(length);
    timed = growth > 1 && seen.size() - removed >= FEWEST_TO_LET_GO && space.objectsHaveParts();
    if (timed) {
      // Of a queue that grows by some factor, only one state in so many is ever expanded.
      family = (growth - 1) * NANOS_TO_COPY > nanosToExpand / growth ? new Family() : null;
      blockBegan = System.nanoTime();
    }
  }

  /** Takes the oldest entry, which may stand for its object. */
  @Nullable Object remove() {
    removed++;
    return queue.remove();
  }

  /** The object for that entry, whose state lies at a place in the block. */
  Object open(@Nullable Object entry, int place, long state) {
    return held(place, state, objectOf(entry, removed - 1));
  }

  /** The same, where another thread has had the object. */
  Object openShared(Object object, int place, long state) {
    timed = false;
    return held(place, state, object);
  }

  /** So many of the oldest. */
  @Nullable Object[] peek(int count) {
    @Nullable Object[] oldest = queue.peek(count);
    for (int i = 0; i < count; i++) {
      oldest[i] = objectOf(oldest[i], removed + i);
    }
    return oldest;
  }

  /** Notes that the moves of so many states have been listed, and where each one's end. */
  void endBlock(int length, int[] ends) {
    for (int place = 0; family != null && place < length; place++) {
      if (ends[place] - (place == 0 ? 0 : ends[place - 1]) > MOST_SIBLINGS) {
        family = null;
      }
    }
    if (timed) {
      nanosToExpand = (double) (System.nanoTime() - blockBegan) / length;
    }
  }

  /** Queues the objects at some places of a list, whose states have just been seen. */
  void addAll(ChildList list, int[] places, int count) {
    for (int child = 0; child < count; child++) {
      queue.add(family != null ? family : list.object(places[child]));
    }
  }

  /** Notes whose children those were, among so many parents. */
  void setParents(int parents, byte[] parentPlaces, int children) {
    if (family != null) {
      family.firstChild = seen.size() - children;
      family.places = Arrays.copyOf(parentPlaces, children);
      family = null;
    }
    growth = (double) children / parents;
  }

  private Object held(int place, long state, Object object) {
    if (family != null) {
      family.states[place] = state;
      family.objects[place] = object;
    }
    return object;
  }

  private Object objectOf(@Nullable Object entry, int position) {
    return entry instanceof Family parents
        ? makeAgain(parents, position)
        : Objects.requireNonNull(entry);
  }

  @SuppressWarnings("ReferenceEquality")
  private Object makeAgain(Family parents, int position) {
    int place = Byte.toUnsignedInt(parents.places[position - parents.firstChild]);
    Object parent = parents.objects[place];
    if (parent != siblingsParent) {
      siblingsParent = parent;
      siblings.clear();
      space.list(parents.states[place], parent, backward, siblings);
    }
    long state = seen.state(position);
    for (int child = 0; child < siblings.size(); child++) {
      if (siblings.state(child) == state) {
        return Objects.requireNonNull(siblings.object(child));
      }
    }
    throw space.unrepeatable(parents.states[place], parent);
  }
}
