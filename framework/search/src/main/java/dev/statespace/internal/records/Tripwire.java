package dev.statespace.internal.records;

import dev.statespace.internal.Hashing;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Catches a move that changes a part of its state, hands that very part to a child, and changes it
 * back. Nothing shows once the moves have returned, so a second thread watches while they are
 * listed again and again. It can miss a change, but it reports only one that it has seen.
 */
public final class Tripwire implements Runnable {
  private static final int LOOKS = 48;
  private static final long NANOS_BETWEEN_LOOKS = 10_000;
  private static final int MOST_ELEMENTS = 1024;

  /** A watch takes milliseconds, so after a burst a program of many small searches gets few. */
  private static final long NANOS_BETWEEN_WATCHES = 200_000_000;

  private static final long BURST_NANOS = 100 * NANOS_BETWEEN_WATCHES;
  private static final AtomicLong PAID_UNTIL = new AtomicLong(System.nanoTime());

  private final List<Object> parts;
  private final long expected;
  private volatile boolean tripped;
  private volatile boolean ended;

  private Tripwire(List<Object> parts) {
    this.parts = parts;
    expected = look();
  }

  /** The parts of a state that could be changed and that one of its children holds too. */
  @SuppressWarnings("ReferenceEquality")
  public static List<Object> sharedParts(Object state, List<Object> children) {
    Set<Object> inChildren = Collections.newSetFromMap(new IdentityHashMap<>());
    children.forEach(child -> inChildren.addAll(Parts.nearest(child)));
    List<Object> shared = new ArrayList<>(Parts.nearest(state));
    shared.removeIf(
        part ->
            !inChildren.contains(part) || !isChangeable(part) || Parts.isChangedByReading(part));
    // The fields of any other object may rightly change, unless it is all that the moves give.
    if (shared.isEmpty() && areOneObject(children) && children.get(0) == state) {
      shared.add(state);
    }
    return shared;
  }

  /** Whether there are some objects, and all are one that might be changed. */
  @SuppressWarnings("ReferenceEquality")
  public static boolean areOneObject(List<Object> objects) {
    return !objects.isEmpty()
        && objects.stream().allMatch(object -> object == objects.get(0))
        && !(objects.get(0) instanceof String)
        && ValueClass.of(ValueClass.classOf(objects.get(0))).kind() == ValueClass.Kind.OPAQUE;
  }

  /** Throws if listing a state's moves is seen to change one of some of its parts. */
  public static void watch(Object state, List<Object> parts, Runnable listMoves) {
    Tripwire wire = new Tripwire(parts);
    listMoves.run();
    if (wire.look() != wire.expected) {
      throw Records.changed(state);
    }
    if (wire.isTrippedBy(listMoves)) {
      throw Records.changedBack(state);
    }
  }

  /**
   * Throws if the one object that several moves lead to is seen to take other values while they are
   * listed. A change that lasts is left to a {@link Seal}, since equals may ignore it.
   */
  public static void watchChild(Object child, Runnable listMoves) {
    Tripwire wire = new Tripwire(List.of(child));
    listMoves.run();
    if (wire.look() == wire.expected
        && wire.isTrippedBy(listMoves)
        && wire.look() == wire.expected) {
      throw Records.reused(child);
    }
  }

  private boolean isTrippedBy(Runnable listMoves) {
    long now = System.nanoTime();
    if (PAID_UNTIL.get() - now > BURST_NANOS) {
      return false;
    }
    PAID_UNTIL.updateAndGet(until -> (until - now > 0 ? until : now) + NANOS_BETWEEN_WATCHES);
    Thread watcher = new Thread(null, this, "statespace-audit", 0, false);
    watcher.setDaemon(true);
    watcher.start();
    while (!ended) {
      listMoves.run();
    }
    return tripped;
  }

  @Override
  public void run() {
    try {
      for (int looks = 0; looks < LOOKS && !tripped; looks++) {
        LockSupport.parkNanos(NANOS_BETWEEN_LOOKS);
        tripped = look() != expected;
      }
    } catch (RuntimeException changedWhileRead) {
      // A collection may throw after a mere read, so this proves nothing.
      tripped = false;
    } finally {
      ended = true;
    }
  }

  private static boolean isChangeable(Object part) {
    return (part instanceof Collection<?>
            || part instanceof Map<?, ?>
            || part instanceof BitSet
            || part.getClass().isArray())
        && !part.getClass().getName().startsWith("java.util.ImmutableCollections$");
  }

  private long look() {
    long sum = 0;
    for (Object part : parts) {
      sum = Hashing.of(sum + contentsOf(part));
    }
    return sum;
  }

  /** It calls none of the author's code, which may not be safe on this thread. */
  private static long contentsOf(Object part) {
    if (part instanceof BitSet || part instanceof StringBuilder) {
      return part.toString().hashCode();
    } else if (part.getClass().isArray() && !(part instanceof Object[])) {
      return Arrays.deepHashCode(new Object[] {part});
    } else if (!isChangeable(part)) {
      return fieldsOf(part);
    } else if (!part.getClass().isArray()
        && ValueClass.of(part.getClass()).kind() == ValueClass.Kind.OTHER_COLLECTION) {
      return 0;
    }
    long sum = 0;
    boolean ordered = part instanceof List<?> || part instanceof Object[];
    Iterator<?> elements = Parts.of(part).iterator();
    for (int place = 0; place < MOST_ELEMENTS && elements.hasNext(); place++) {
      sum += Hashing.of(valueOf(elements.next()) + (ordered ? (long) place << Integer.SIZE : 0));
    }
    return sum;
  }

  private static long fieldsOf(Object part) {
    long sum = 0;
    for (Field field : part.getClass().getDeclaredFields()) {
      if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
        try {
          Object value = field.get(part);
          boolean inner = value != null && isChangeable(value);
          sum = Hashing.of(sum + (inner ? contentsOf(value) : valueOf(value)));
        } catch (IllegalAccessException e) {
          throw new LinkageError("a field that was made accessible is not", e);
        }
      }
    }
    return sum;
  }

  /** A box may be made afresh each time that it is read. */
  private static long valueOf(@Nullable Object value) {
    return value != null && ValueClass.of(value.getClass()).kind() == ValueClass.Kind.BOX
        ? value.hashCode()
        : System.identityHashCode(value);
  }
}
