package dev.statespace.internal.pattern;

import dev.statespace.internal.support.Workers;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Moves;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Builds a dense table backward from the goals, one distance at a time. The table is its own queue:
 * the threads scan it in blocks for the entries at the current distance.
 */
final class LayeredBuilder {
  private static final VarHandle ENTRY = MethodHandles.arrayElementVarHandle(byte[].class);
  private static final VarHandle EIGHT_ENTRIES =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EACH_BYTE = 0x0101_0101_0101_0101L;
  private static final long LOW_SEVEN_BITS = 0x7F * EACH_BYTE;
  private static final int BLOCK = 1 << 15;
  private static final int BLOCKS_WORTH_A_THREAD = 4;

  private final Abstraction abstraction;
  private final DenseProblem numbering;
  private final Monitor monitor;
  private final byte[] table;
  private final int blocks;
  private final AtomicInteger nextBlock = new AtomicInteger();
  private final AtomicLong expanded = new AtomicLong();
  private final AtomicInteger farthest = new AtomicInteger();
  private volatile boolean needsHashing;

  LayeredBuilder(Abstraction abstraction, DenseProblem numbering, Monitor monitor) {
    this.abstraction = abstraction;
    this.numbering = numbering;
    this.monitor = monitor;
    monitor.require(numbering.indexSize());
    table = new byte[(int) numbering.indexSize()];
    blocks = (table.length - 1) / BLOCK + 1;
    Arrays.fill(table, (byte) ByteDistances.UNREACHED);
  }

  /**
   * The table; or nothing if a distance is not a whole number that fits in a byte, or if {@code
   * stateAt} does not give back a state from its index.
   */
  Optional<GoalDistances> build(int threads) {
    for (long goal : abstraction.goals()) {
      int index = indexOf(goal);
      table[index] = 0;
      if (numbering.stateAt(index) != goal) {
        return Optional.empty();
      }
    }
    int hands = Math.max(1, Math.min(threads, blocks / BLOCKS_WORTH_A_THREAD));
    for (int distance = 0; distance <= farthest.get() && !needsHashing; distance++) {
      expandLayer(distance, hands);
    }
    return needsHashing
        ? Optional.empty()
        : Optional.of(new ByteDistances(numbering, ByteBuffer.wrap(table)));
  }

  private void expandLayer(int distance, int hands) {
    // The helpers may take every block, so this thread cannot count on reporting between its own.
    monitor.reached(distance, expanded.get());
    nextBlock.set(0);
    Workers.runAll(hands, hand -> new Scanner(distance, hand == 0));
  }

  private int indexOf(long state) {
    long index = numbering.index(state);
    if (index < 0 || index >= table.length) {
      throw abstraction.fault(
          "has "
              + table.length
              + " indexes, but gives "
              + index
              + " to "
              + abstraction.draw(state));
    }
    return (int) index;
  }

  /** One thread's share of one layer. */
  private final class Scanner implements Moves, Workers.Task {
    private final int distance;
    private final boolean reports;
    private int farthestSeen;

    /** States that free moves added to this layer, perhaps in a block that was already scanned. */
    private long[] pending = new long[16];

    private int pendingCount;

    Scanner(int distance, boolean reports) {
      this.reports = reports;
      this.distance = distance;
    }

    @Override
    public boolean work() {
      int block = nextBlock.getAndIncrement();
      if (block >= blocks || needsHashing) {
        return false;
      }
      if (reports) {
        monitor.reached(distance, expanded.get());
      }
      scanBlock(block * BLOCK);
      farthest.accumulateAndGet(farthestSeen, Math::max);
      return true;
    }

    private void scanBlock(int from) {
      int to = from + Math.min(BLOCK, table.length - from);
      int found = 0;
      for (int first = from; first < to; first += Long.BYTES) {
        for (long rest = inLayer(first); rest != 0; rest &= rest - 1) {
          found++;
          expand(first + Long.numberOfTrailingZeros(rest) / Byte.SIZE);
        }
      }
      expanded.addAndGet(found);
    }

    /** Of the eight entries from this one on, the top bit of each that is at this distance. */
    private long inLayer(int first) {
      long entries =
          first <= table.length - Long.BYTES
              ? (long) EIGHT_ENTRIES.get(table, first)
              : lastEntries(first);
      long differences = entries ^ distance * EACH_BYTE;
      return ~(((differences & LOW_SEVEN_BITS) + LOW_SEVEN_BITS) | differences | LOW_SEVEN_BITS);
    }

    private long lastEntries(int first) {
      long entries = -1;
      for (int index = table.length - 1; index >= first; index--) {
        entries = entries << Byte.SIZE | Byte.toUnsignedLong(table[index]);
      }
      return entries;
    }

    private void expand(int index) {
      abstraction.predecessors(numbering.stateAt(index), this);
      while (pendingCount > 0) {
        abstraction.predecessors(pending[--pendingCount], this);
      }
    }

    @Override
    public void add(long state, int move) {
      int known = Byte.toUnsignedInt(table[indexOf(state)]);
      if (known > distance + 1 || known == ByteDistances.UNREACHED) {
        add(state, move, 1);
      }
    }

    @Override
    public void add(long state, int move, double cost) {
      abstraction.requireLegal(state, cost);
      int index = indexOf(state);
      int known = Byte.toUnsignedInt(table[index]);
      double offered = distance + cost;
      if (offered >= known && known != ByteDistances.UNREACHED) {
        return;
      }
      int whole = (int) offered;
      if (whole != offered
          || whole >= ByteDistances.UNREACHED
          || numbering.stateAt(index) != state) {
        needsHashing = true;
      } else if (lower(index, known, whole)) {
        farthestSeen = Math.max(farthestSeen, whole);
        if (whole == distance) {
          postpone(state);
        }
      }
    }

    private boolean lower(int index, int known, int offered) {
      int current = known;
      while (offered < current) {
        byte witness =
            (byte) ENTRY.compareAndExchange(table, index, (byte) current, (byte) offered);
        if (witness == (byte) current) {
          return true;
        }
        current = Byte.toUnsignedInt(witness);
      }
      return false;
    }

    private void postpone(long state) {
      if (pendingCount == pending.length) {
        pending = Arrays.copyOf(pending, 2 * pendingCount);
      }
      pending[pendingCount++] = state;
    }
  }
}
