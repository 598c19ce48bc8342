package dev.statespace.internal.keys;

import dev.statespace.internal.records.Records;
import dev.statespace.internal.records.ValueClass;
import dev.statespace.internal.records.ValueClass.Component;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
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
  private static final int RECENT_ELEMENTS = 64;

  /** A longer part is stored once, and states hold its number. */
  static final int MOST_INLINE = 64;

  /** Deeper than this, a record's parts are no longer numbered. */
  private static final int MAX_SHARED_NESTING = 6;

  /** Gives equal parts equal numbers, zero or more. */
  interface PartNumbers {
    int numberOf(Object part, long hash);

    int numberOf(long[] words, int length);

    /** Whether the numbers given so far are real, and may be remembered. */
    boolean isCertain();
  }

  final KeyBytes bytes = new KeyBytes();
  private final PartNumbers parts;
  private final @Nullable Class<?>[] recentTypes = new Class<?>[RECENT];
  private final ValueClass[] recentClasses = new ValueClass[RECENT];

  /** By place in a set or a map, where the last one probably had the very same object. */
  private final @Nullable Object[] recentElements = new Object[RECENT_ELEMENTS];

  private final long[] recentCodes = new long[RECENT_ELEMENTS];
  private final CostlyParts costly = new CostlyParts();

  /** Within a class that has its own hashCode, which may skip a part that is too large to hash. */
  private boolean guarded;

  private long[] elements = {};
  private int limit;

  KeyWriter(PartNumbers parts) {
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
    guarded = false;
    return put(value, declared, 0);
  }

  /** Forgets the numbers that it has been given. */
  void forget() {
    costly.clear();
    Arrays.fill(recentElements, null);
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
        return nesting > 1 && putNumbered(numberOf(value));
      }
    }
    return true;
  }

  private boolean putComponents(ValueClass known, Object owner, int nesting) {
    putClass(known);
    boolean wasGuarded = guarded;
    guarded |= known.hashesItself();
    boolean done = true;
    for (int i = 0; done && i < known.components().size(); i++) {
      Component component = known.components().get(i);
      boolean plain = component.byContent() || component.type().isPrimitive();
      Class<?> declared = plain ? component.type() : Object.class;
      Object part = component.read(owner);
      done =
          (component.type().isPrimitive() || nesting > MAX_SHARED_NESTING)
              ? put(part, declared, nesting)
              : putShared(part, declared, nesting);
    }
    guarded = wasGuarded;
    return done;
  }

  /**
   * A component has a limit of its own. A long one goes by the number of its bytes or its object.
   */
  private boolean putShared(@Nullable Object part, Class<?> declared, int nesting) {
    int place = 4 * nesting + (guarded ? 2 : 0) + (declared.isArray() ? 1 : 0);
    long known = costly.codeOf(part, place);
    if (known != CostlyParts.NONE) {
      return putNumbered((int) known);
    }
    int start = bytes.length();
    int outerLimit = limit;
    limit = start + MOST_BYTES;
    boolean written = put(part, declared, nesting);
    limit = outerLimit;
    if (written ? bytes.length() - start <= MOST_INLINE : (guarded || declared.isArray())) {
      return written;
    }
    int number =
        written
            ? parts.numberOf(bytes.wordsFrom(start), bytes.wordCountFrom(start))
            : numberOf(Objects.requireNonNull(part));
    if (parts.isCertain()) {
      costly.add(Objects.requireNonNull(part), place, number);
    }
    bytes.truncate(start);
    return putNumbered(number);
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
      codes[count] = codeOf(element, count);
      if (codes[count++] < 0) {
        return false;
      }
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
      long key = codeOf(entry.getKey(), 2 * count);
      long value = codeOf(entry.getValue(), 2 * count + 1);
      if (key < 0 || value < 0) {
        return false;
      }
      codes[count++] = key << Integer.SIZE | value;
    }
    Arrays.sort(codes, 0, count);
    for (int i = 0; i < count; i++) {
      bytes.put(codes[i] >>> Integer.SIZE);
      bytes.put(Integer.toUnsignedLong((int) codes[i]));
    }
    return true;
  }

  /** A code of 32 bits for an element of a set or a map; negative if it gets no number. */
  @SuppressWarnings("ReferenceEquality")
  private long codeOf(@Nullable Object element, int place) {
    if (element instanceof Integer number && number >= 0) {
      return 2L * number;
    }
    if (element == null) {
      return 1;
    }
    int slot = place & (RECENT_ELEMENTS - 1);
    if (element == recentElements[slot] && !guarded) {
      return recentCodes[slot];
    }
    int number = numberOf(element);
    if (number < 0) {
      return number;
    }
    if (parts.isCertain()) {
      recentElements[slot] = element;
      recentCodes[slot] = 2L * number + 3;
    }
    return 2L * number + 3;
  }

  /** The number of a part that is its own key, or -1 if it may not be hashed. */
  private int numberOf(Object part) {
    if (!guarded) {
      return parts.numberOf(part, Records.hash(part));
    }
    OptionalLong hash = Records.hashIfSmall(part);
    return hash.isPresent() ? parts.numberOf(part, hash.getAsLong()) : -1;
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
    return number >= 0;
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
