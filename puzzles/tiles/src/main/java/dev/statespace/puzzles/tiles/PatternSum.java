package dev.statespace.puzzles.tiles;

import dev.statespace.Batch;
import dev.statespace.packed.IncrementalHeuristic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The greater of two sums of pattern databases: the groups', and their mirror images', which use
 * the same tables. A move changes one term of each. So every thread keeps the terms of the
 * positions that it saw last, and works out a position's from a neighbour's.
 */
final class PatternSum implements TileHeuristic, IncrementalHeuristic {
  /** A position fits in two words, and a set of cells in an {@code int}. */
  static final int MAX_CELLS = 25;

  /** Enough for a depth-first path and its branches, and few enough to stay in the cache. */
  private static final int SLOT_BITS = 11;

  // A slot holds a position's words, both sums, and each look-up's reading.
  private static final int HIGH = 1;
  private static final int SUMS = 2;
  private static final int READINGS = 3;

  private final Tray frame;
  private final WideCells cells;

  /** The plain groups, then any mirrored ones. */
  private final GroupLookup[] lookups;

  private final int plainGroups;
  private final int slotLength;

  // By tile: its look-up in each sum.
  private final int[] plainOf;
  private final int[] mirroredOf;

  @SuppressWarnings("ThreadLocalUsage") // What a thread keeps is of these tables alone.
  private final ThreadLocal<long[]> slotsOfThread = ThreadLocal.withInitial(this::emptySlots);

  PatternSum(Tray frame, int groupSize, Batch batch) {
    this(frame, views(frame, groupSize), groupSize, batch);
  }

  private PatternSum(Tray frame, List<GroupView> views, int groupSize, Batch batch) {
    this.frame = frame;
    cells = new WideCells(frame);
    lookups = new GroupLookup[views.size()];
    plainGroups = (frame.cells() - 2) / groupSize + 1;
    slotLength = READINGS + lookups.length;
    plainOf = new int[frame.cells()];
    mirroredOf = new int[frame.cells()];
    for (int i = 0; i < lookups.length; i++) {
      lookups[i] = new GroupLookup(frame, views.get(i), batch);
      for (int tile : views.get(i).tiles) {
        (i < plainGroups ? plainOf : mirroredOf)[tile] = i;
      }
    }
  }

  /** With the largest groups, up to a size, whose tables leave half the memory to the search. */
  static PatternSum thatFits(Tray frame, int groupSize, Batch batch) {
    List<GroupView> views = views(frame, groupSize);
    return groupSize > 1 && bytesOf(views) > batch.maxMemory() / 2
        ? thatFits(frame, groupSize - 1, batch)
        : new PatternSum(frame, views, groupSize, batch);
  }

  private static long bytesOf(List<GroupView> views) {
    Map<List<Integer>, Integer> sizes = new HashMap<>();
    for (GroupView view : views) {
      sizes.put(List.of(view.states.size, view.goal), view.states.count());
    }
    return sizes.values().stream().mapToLong(size -> size).sum();
  }

  private static List<GroupView> views(Tray frame, int groupSize) {
    Map<Integer, GroupStates> bySize = new HashMap<>();
    List<GroupView> views = new ArrayList<>();
    for (List<Integer> homes : Partition.withMirrorImage(frame, groupSize)) {
      GroupStates states = bySize.computeIfAbsent(homes.size(), n -> new GroupStates(frame, n));
      views.add(GroupView.of(frame, states, homes));
    }
    return views;
  }

  @Override
  public int update(int parentEstimate, long parent, int move, long state) {
    long[] slots = slotsOfThread.get();
    int known = slotOf(parent, 0);
    if (slots[known] != parent) {
      readAll(slots, parent, 0);
    }
    int from = Tray.blankOf(state);
    return afterMove(slots, known, state, 0, Slide.tile(move), from, Tray.blankOf(parent));
  }

  @Override
  public double estimate(long state) {
    return fromNeighbour(new long[] {state, 0});
  }

  @Override
  public double estimate(long[] words) {
    return words.length == 1 ? estimate(words[0]) : fromNeighbour(words);
  }

  /** Where no parent is given, any neighbour that is kept stands in for one. */
  private int fromNeighbour(long[] words) {
    long[] slots = slotsOfThread.get();
    long low = words[0];
    long high = words[1];
    int blank = cells.blankOf(words);
    for (int way = 0; way < Slide.WAYS; way++) {
      int to = cells.source(blank, way);
      if (to >= 0) {
        int tile = frame.tileAt(words, to);
        frame.slide(words, tile, to, blank);
        long nearLow = words[0];
        long nearHigh = words[1];
        words[0] = low;
        words[1] = high;
        int known = slotOf(nearLow, nearHigh);
        if (slots[known] == nearLow && slots[known + HIGH] == nearHigh) {
          return afterMove(slots, known, low, high, tile, blank, to);
        }
      }
    }
    return readAll(slots, low, high);
  }

  private int afterMove(long[] slots, int known, long low, long high, int tile, int from, int to) {
    int slot = slotOf(low, high);
    long sums = slots[known + SUMS];
    System.arraycopy(slots, known + READINGS, slots, slot + READINGS, lookups.length);
    sums += changeOf(slots, slot, plainOf[tile], from, to);
    if (lookups.length > plainGroups) {
      sums += changeOf(slots, slot, mirroredOf[tile], from, to) << Integer.SIZE;
    }
    return keep(slots, slot, low, high, sums);
  }

  private long changeOf(long[] slots, int slot, int lookup, int from, int to) {
    long before = slots[slot + READINGS + lookup];
    long after = lookups[lookup].after(before, from, to);
    slots[slot + READINGS + lookup] = after;
    return (long) GroupLookup.distance(after) - GroupLookup.distance(before);
  }

  private int readAll(long[] slots, long low, long high) {
    int[] cellOf = Tray.cellsOf(frame.unpack(low, high));
    int slot = slotOf(low, high);
    long sums = 0;
    for (int i = 0; i < lookups.length; i++) {
      long reading = lookups[i].read(cellOf);
      slots[slot + READINGS + i] = reading;
      sums += (long) GroupLookup.distance(reading) << (i < plainGroups ? 0 : Integer.SIZE);
    }
    return keep(slots, slot, low, high, sums);
  }

  private static int keep(long[] slots, int slot, long low, long high, long sums) {
    slots[slot] = low;
    slots[slot + HIGH] = high;
    slots[slot + SUMS] = sums;
    return Math.max((int) sums, (int) (sums >>> Integer.SIZE));
  }

  private int slotOf(long low, long high) {
    long hash = low * 0x9E37_79B9_7F4A_7C15L + high * 0xBF58_476D_1CE4_E5B9L;
    return (int) (hash >>> (Long.SIZE - SLOT_BITS)) * slotLength;
  }

  /** No position is all zero. */
  private long[] emptySlots() {
    return new long[slotLength << SLOT_BITS];
  }
}
