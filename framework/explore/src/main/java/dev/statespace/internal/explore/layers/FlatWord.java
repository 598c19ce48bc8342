package dev.statespace.internal.explore.layers;

import dev.statespace.internal.records.ValueClass;
import dev.statespace.internal.records.ValueClass.Component;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record of primitives, enums and such records, in the low 63 bits of a word. Work folders hold
 * these bits.
 *
 * <p>The bits are dealt out in rounds to the fields that can still use one, and the first field is
 * lowest. An enum is its ordinal. A signed number is raised by half of its range, or by a quarter
 * if it has fewer bits than its type. A real number fits only if it is whole.
 */
final class FlatWord {
  /** All ones, so that one part that does not fit spoils the whole. */
  static final long NO_FIT = -1;

  private static final int BITS = 63;
  private static final int MAX_NESTING = 8;

  private final Class<?> type;
  private final List<Component> components;
  private final List<FlatWord> parts = new ArrayList<>();
  private final Object[] constants;
  private int width;
  private int shift;
  private long offset;

  private FlatWord(Class<?> type) {
    this.type = type;
    components = ValueClass.of(type).components();
    constants = type.isEnum() ? type.getEnumConstants() : new Object[0];
  }

  /** The layout of a class, or null if it is no such record. */
  static @Nullable FlatWord of(Class<?> type) {
    FlatWord whole = new FlatWord(type);
    List<FlatWord> leaves = new ArrayList<>();
    if (!type.isRecord() || !whole.unfold(0, leaves) || leaves.size() > BITS) {
      return null;
    }
    for (int round = 0, left = BITS; round < BITS; round++) {
      for (FlatWord leaf : leaves) {
        if (left > 0 && round < leaf.fullWidth()) {
          leaf.width++;
          left--;
        }
      }
    }
    int shift = 0;
    for (FlatWord leaf : leaves) {
      leaf.shift = shift;
      shift += leaf.width;
      if (leaf.type.isPrimitive() && leaf.type != boolean.class && leaf.type != char.class) {
        leaf.offset = 1L << leaf.width >>> (leaf.width == leaf.fullWidth() ? 1 : 2);
      }
    }
    return whole;
  }

  /** A value's bits, or {@link #NO_FIT}. */
  long pack(@Nullable Object value) {
    if (value == null) {
      return NO_FIT;
    }
    if (isLeaf()) {
      long code = wholeNumber(value) + offset;
      return code >>> width == 0 ? code << shift : NO_FIT;
    }
    long bits = value.getClass() == type ? 0 : NO_FIT;
    for (int i = 0; i < parts.size() && bits != NO_FIT; i++) {
      bits |= parts.get(i).pack(components.get(i).read(value));
    }
    return bits;
  }

  Object unpack(long bits, Constructors constructors) {
    if (isLeaf()) {
      long number = (bits >>> shift & (1L << width) - 1) - offset;
      return type.isPrimitive() ? Boxes.of(type, number) : constants[(int) number];
    }
    @Nullable Object[] fields = new Object[parts.size()];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = parts.get(i).unpack(bits, constructors);
    }
    return constructors.make(type, fields);
  }

  private boolean isLeaf() {
    return type.isPrimitive() || type.isEnum();
  }

  /** Makes the parts below this one, and says whether all are flat. */
  private boolean unfold(int nesting, List<FlatWord> leaves) {
    if (isLeaf()) {
      return leaves.add(this);
    }
    if (nesting > MAX_NESTING || !ValueClass.of(type).isTransparent()) {
      return false;
    }
    components.forEach(component -> parts.add(new FlatWord(component.type())));
    return parts.stream().allMatch(part -> part.unfold(nesting + 1, leaves));
  }

  private int fullWidth() {
    return switch (type.getName()) {
      case "boolean" -> 1;
      case "byte" -> Byte.SIZE;
      case "short", "char" -> Short.SIZE;
      case "int", "float" -> Integer.SIZE;
      case "long", "double" -> Long.SIZE;
      default -> Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(0, constants.length - 1));
    };
  }

  /** A fraction gives a number that fits nowhere. So does -0.0, which a record tells from 0.0. */
  private static long wholeNumber(Object value) {
    long whole = Boxes.valueOf(value);
    boolean isExact =
        !Boxes.isReal(value.getClass())
            || Double.compare((double) whole, ((Number) value).doubleValue()) == 0;
    return isExact ? whole : Long.MIN_VALUE;
  }
}
