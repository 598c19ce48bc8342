package dev.statespace.internal.keys;

import dev.statespace.internal.records.ValueClass;
import dev.statespace.internal.records.ValueClass.Component;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes values as bytes. Two values have the same bytes exactly when they are equal, and no
 * value's bytes begin another's. A part that only its own equals can judge is written as its number
 * in a dictionary. The work is bounded: it gives up on a large value. It belongs to one thread.
 */
final class KeyWriter {
  /** A larger value probably shares most of itself with others, which bytes would not. */
  private static final int MOST_BYTES = 1024;

  private static final int MAX_NESTING = 32;

  // The tags.
  private static final int NULL = 0;
  private static final int STRING = 1;
  private static final int LIST = 2;
  private static final int ARRAY = 3;
  private static final int SET = 4;
  private static final int MAP = 5;
  private static final int NUMBERED = 6;
  private static final int CLASS = 7;
  private static final int INTEGER_ZERO = 8;

  private static final int RECENT = 8;

  /** Gives equal parts equal numbers, zero or more. */
  interface Parts {
    int numberOf(Object part);
  }

  final KeyBytes bytes = new KeyBytes();
  private final Parts parts;
  private final @Nullable Class<?>[] recentTypes = new Class<?>[RECENT];
  private final ValueClass[] recentClasses = new ValueClass[RECENT];

  /** Components that were too large, with their numbers: many states share one map of the world. */
  private final @Nullable Object[] large = new Object[RECENT];

  private final int[] largeNumbers = new int[RECENT];
  private long largeCount;
  private long[] elements = {};
  private int limit;

  KeyWriter(Parts parts) {
    this.parts = parts;
  }

  /**
   * Replaces {@link #bytes} by a value's. It fails if the value is large or opaque, and then it
   * fails for every equal value.
   *
   * @param declared an array's type if its elements are what counts, and otherwise any other
   */
  boolean write(@Nullable Object value, Class<?> declared) {
    bytes.truncate(0);
    limit = MOST_BYTES;
    return put(value, declared, 0);
  }

  /** Forgets the numbers that it has been given. */
  void forget() {
    Arrays.fill(large, null);
    largeCount = 0;
  }

  private boolean put(@Nullable Object value, Class<?> declared, int nesting) {
    if (value == null) {
      bytes.put(NULL);
    } else if (declared.isPrimitive()) {
      bytes.put(toNumber(value));
    } else if (value instanceof Integer number && number >= 0) {
      bytes.put((long) INTEGER_ZERO + number);
    } else if (value instanceof String text) {
      if (!putLength(STRING, text.length())) {
        return false;
      }
      bytes.putChars(text);
    } else if (nesting > MAX_NESTING || bytes.length() > limit) {
      return false;
    } else {
      return declared.isArray()
          ? putArray(value, declared.getComponentType(), nesting + 1)
          : putObject(value, nesting + 1);
    }
    return true;
  }

  @SuppressWarnings("EnumOrdinal") // A key lasts for one search.
  private boolean putObject(Object value, int nesting) {
    ValueClass known = classOf(value);
    switch (known.kindOf(value)) {
      case ENUM -> putClass(known).put(((Enum<?>) value).ordinal());
      case BOX -> putClass(known).put(toNumber(value));
      case TRANSPARENT -> {
        return putComponents(known, value, nesting);
      }
      case BIT_SET -> {
        putClass(known);
        return putArray(((BitSet) value).toLongArray(), long.class, nesting);
      }
      case LIST -> {
        return putLength(LIST, ((List<?>) value).size()) && putList((List<?>) value, nesting);
      }
      case SET -> {
        return putLength(SET, ((Set<?>) value).size()) && putSet((Set<?>) value);
      }
      case MAP -> {
        return putLength(MAP, ((Map<?, ?>) value).size()) && putMap((Map<?, ?>) value);
      }
      default -> {
        return nesting > 1 && putNumbered(parts.numberOf(value));
      }
    }
    return true;
  }

  private boolean putComponents(ValueClass known, Object owner, int nesting) {
    putClass(known);
    for (Component component : known.components()) {
      Object part = component.read(owner);
      boolean plain = component.byContent() || component.type().isPrimitive();
      boolean done =
          (plain || nesting > 1)
              ? put(part, plain ? component.type() : Object.class, nesting)
              : putOrNumber(part);
      if (!done) {
        return false;
      }
    }
    return true;
  }

  /** A component of the outermost record has a limit of its own, and a number beyond that. */
  @SuppressWarnings("ReferenceEquality")
  private boolean putOrNumber(@Nullable Object part) {
    for (int i = 0; i < Math.min(largeCount, RECENT); i++) {
      if (large[i] == part) {
        return putNumbered(largeNumbers[i]);
      }
    }
    int start = bytes.length();
    limit = start + MOST_BYTES;
    if (!put(part, Object.class, 1)) {
      int number = parts.numberOf(Objects.requireNonNull(part));
      int slot = (int) (largeCount++ % RECENT);
      large[slot] = part;
      largeNumbers[slot] = number;
      bytes.truncate(start);
      putNumbered(number);
    }
    limit = bytes.length() + MOST_BYTES;
    return true;
  }

  private boolean putList(List<?> list, int nesting) {
    for (Object element : list) {
      // The JIT will not inline put into itself, and lists of numbers are the usual ones.
      if (element instanceof Integer number && number >= 0) {
        bytes.put((long) INTEGER_ZERO + number);
      } else if (!put(element, Object.class, nesting)) {
        return false;
      }
    }
    return true;
  }

  /** The elements' codes are sorted, so the order in which they come makes no difference. */
  private boolean putSet(Set<?> set) {
    long[] codes = roomFor(set.size());
    int count = 0;
    for (Object element : set) {
      codes[count++] = codeOf(element);
    }
    Arrays.sort(codes, 0, count);
    for (int i = 0; i < count; i++) {
      bytes.put(codes[i] - (i == 0 ? 0 : codes[i - 1]));
    }
    return true;
  }

  private boolean putMap(Map<?, ?> map) {
    long[] codes = roomFor(map.size());
    int count = 0;
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      codes[count++] = codeOf(entry.getKey()) << Integer.SIZE | codeOf(entry.getValue());
    }
    Arrays.sort(codes, 0, count);
    for (int i = 0; i < count; i++) {
      bytes.put(codes[i] >>> Integer.SIZE);
      bytes.put(Integer.toUnsignedLong((int) codes[i]));
    }
    return true;
  }

  /** A code of 32 bits for an element of a set or a map. */
  private long codeOf(@Nullable Object element) {
    if (element instanceof Integer number && number >= 0) {
      return 2L * number;
    }
    return element == null ? 1 : 2L * parts.numberOf(element) + 3;
  }

  private boolean putArray(Object array, Class<?> elementType, int nesting) {
    int length = Array.getLength(array);
    if (!putLength(ARRAY, length)) {
      return false;
    }
    if (array instanceof Object[] objects) {
      for (Object element : objects) {
        // Whether equals looks inside an array that is not declared as one is not known.
        boolean undeclared =
            element != null && element.getClass().isArray() && !elementType.isArray();
        if (undeclared || !put(element, elementType, nesting)) {
          return false;
        }
      }
    } else if (array instanceof int[] ints) {
      bytes.putInts(ints);
    } else {
      for (int i = 0; i < length; i++) {
        bytes.put(numberAt(array, i));
      }
    }
    return true;
  }

  /** Reflection is slow, so the arrays that boards are made of go without it. */
  private static long numberAt(Object array, int i) {
    if (array instanceof byte[] smalls) {
      return smalls[i] & 0xFF;
    } else if (array instanceof char[] chars) {
      return chars[i];
    } else if (array instanceof boolean[] flags) {
      return flags[i] ? 1 : 0;
    }
    return array instanceof long[] longs ? longs[i] : toNumber(Array.get(array, i));
  }

  private static long toNumber(Object box) {
    if (box instanceof Character character) {
      return character;
    } else if (box instanceof Boolean flag) {
      return flag ? 1 : 0;
    }
    Number number = (Number) box;
    return box instanceof Double || box instanceof Float
        ? Long.reverse(Double.doubleToLongBits(number.doubleValue()))
        : KeyBytes.zigzag(number.longValue());
  }

  private boolean putLength(int tag, int length) {
    bytes.put(tag);
    bytes.put(length);
    return length <= limit - bytes.length();
  }

  private KeyBytes putClass(ValueClass known) {
    bytes.put(CLASS);
    bytes.put(known.serial());
    return bytes;
  }

  private boolean putNumbered(int number) {
    bytes.put(NUMBERED);
    bytes.put(number);
    return true;
  }

  private long[] roomFor(int count) {
    if (count > elements.length) {
      elements = new long[2 * count];
    }
    return elements;
  }

  private ValueClass classOf(Object value) {
    Class<?> type = value.getClass();
    int slot = type.hashCode() & (RECENT - 1);
    if (recentTypes[slot] != type) {
      recentClasses[slot] = ValueClass.of(ValueClass.classOf(value));
      recentTypes[slot] = type;
    }
    return recentClasses[slot];
  }
}
