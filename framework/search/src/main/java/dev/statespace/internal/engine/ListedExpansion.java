package dev.statespace.internal.engine;

import dev.statespace.internal.space.ChildList;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.StateSet;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Collects the children of a block of states. Listing them all first, and only then looking them
 * up, lets the processor wait for many cache misses at once.
 */
final class ListedExpansion implements Expansion, Lookahead.Frontier {
  private final Space<?> space;
  private final Meter meter;
  private final boolean backward;
  private final StateSet seen;
  private final ChildList children;

  /** The objects of the queue's states that are still to be expanded, if states have objects. */
  private final @Nullable WaitingObjects objects;

  /** By parent: where its children end. */
  private final int[] ends = new int[Expansion.BLOCK];

  /** By new state: its place among the children, and then its parent's place in the block. */
  private int[] places = {};

  private byte[] parentPlaces = {};
  private final @Nullable Lookahead lookahead;

  /** The position in the queue of the next state. */
  private int head;

  private ChildList stored;
  private @Nullable Object lastParent;

  ListedExpansion(Workshop<?> run, boolean backward, StateSet seen) {
    space = run.space();
    meter = run.meter();
    this.backward = backward;
    this.seen = seen;
    children = new ChildList(run.moveCosts());
    stored = children;
    lookahead = run.allowsThreads() ? new Lookahead(run, this, backward, null) : null;
    objects = space.hasObjects() ? new WaitingObjects(run, backward, seen) : null;
  }

  @Override
  public int expand(long[] block, int from, int to) {
    if (from == 0) {
      children.clear();
      if (objects != null) {
        objects.beginBlock(to);
      }
    }

    int next = from;
    do {
      Object entry = objects == null ? null : objects.remove();
      int slot = lookahead == null ? Lookahead.NONE : lookahead.slotOf(head++, 0);
      meter.expanded++;
      Object parent;
      if (lookahead != null && slot != Lookahead.NONE) {
        parent =
            objects == null
                ? null
                : objects.openShared(lookahead.objectIn(slot), next, block[next]);
        lookahead.take(slot, children);
      } else {
        parent = objects == null ? null : objects.open(entry, next, block[next]);
        int before = children.size();
        space.list(block[next], parent, backward, children);
        meter.generated += children.size() - before;
      }
      ends[next++] = children.size();
      if (to == 1) {
        lastParent = parent;
      }
    } while (next < to && !meter.isDue());
    return next;
  }

  @Override
  public long[] store(Parents parents, int firstParent, int count) {
    int firstChild = seen.size();
    if (objects != null) {
      objects.endBlock(count, ends);
    }
    int fresh = store(children);
    placeParents(count, fresh);
    if (objects != null) {
      objects.setParents(count, parentPlaces, fresh);
    }
    parents.addBlockByChild(firstParent, firstChild, parentPlaces, fresh);
    return children.states();
  }

  /** Finds each new child's parent, by running sums, since a search would often guess wrong. */
  private void placeParents(int parents, int fresh) {
    byte[] byChild = parentPlaces;
    Arrays.fill(byChild, 0, children.size() + 1, (byte) 0);
    for (int parent = 0; parent < parents; parent++) {
      byChild[ends[parent]]++;
    }
    for (int child = 0, place = 0; child < children.size(); child++) {
      place += byChild[child];
      byChild[child] = (byte) place;
    }
    for (int child = 0; child < fresh; child++) {
      byChild[child] = byChild[places[child]];
    }
  }

  /** Queues the new states of a list, moves their handles to its front, and counts them. */
  int store(ChildList list) {
    if (places.length <= list.size()) {
      places = new int[2 * list.size() + 1];
      parentPlaces = new byte[places.length];
    }
    stored = list;
    int fresh = seen.addAll(list.states(), list.size(), places);
    if (objects != null) {
      objects.addAll(list, places, fresh);
    }
    return fresh;
  }

  boolean hasSeenAddIf() {
    return children.hasSeenAddIf();
  }

  /** The object of one of the states that were queued last. */
  @Nullable Object freshObject(int child) {
    return objects == null ? null : stored.object(places[child]);
  }

  /** The object of the state that was expanded last, in a block of one. */
  @Nullable Object lastParent() {
    return lastParent;
  }

  @Override
  public void gather(Lookahead.Block block) {
    int count = Math.min(block.room(), seen.size() - head);
    @Nullable Object[] waiting = objects == null ? new Object[count] : objects.peek(count);
    for (int i = 0; i < count; i++) {
      block.add(head + i, seen.state(head + i), waiting[i], 0);
    }
  }

  @Override
  public boolean isNeedless(long state, double cost) {
    return seen.contains(state);
  }
}
