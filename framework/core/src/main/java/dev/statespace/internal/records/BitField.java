package dev.statespace.internal.records;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;

/**
 * The bits that hold one primitive or enum component. A fraction does not fit; a whole number does.
 *
 * @param type the component's type
 * @param shift the lowest of its bits
 * @param width how many bits it has
 */
record BitField(Class<?> type, int shift, int width) {
  /** Outside the range of any field. */
  private static final long OUT_OF_RANGE = Long.MIN_VALUE;

  /** The bits that every value of a type would need. */
  static int fullWidth(Class<?> type) {
    if (type.isEnum()) {
      int last = Math.max(0, type.getEnumConstants().length - 1);
      return Integer.SIZE - Integer.numberOfLeadingZeros(last);
    }
    return switch (type.getName()) {
      case "boolean" -> 1;
      case "byte" -> Byte.SIZE;
      case "short", "char" -> Short.SIZE;
      case "int", "float" -> Integer.SIZE;
      default -> Long.SIZE;
    };
  }

  /** From a value to its bits in their place, or to {@link Packer#NO_FIT}. */
  MethodHandle packer() {
    MethodHandle place =
        Handles.method(
            BitField.class, "place", long.class, long.class, long.class, long.class, int.class);
    place = MethodHandles.insertArguments(place, 1, offset(), mask(), shift);
    if (type.isEnum()) {
      MethodHandle ordinal = Handles.method(BitField.class, "ordinal", long.class, Enum.class);
      place = MethodHandles.filterArguments(place, 0, ordinal);
    } else if (type == float.class || type == double.class) {
      MethodHandle whole = Handles.method(BitField.class, "whole", long.class, double.class);
      place = MethodHandles.filterArguments(place, 0, whole);
    }
    return MethodHandles.explicitCastArguments(place, MethodType.methodType(long.class, type));
  }

  /** From a whole packed state to this component's value. */
  MethodHandle unpacker() {
    MethodHandle take =
        Handles.method(
            BitField.class, "take", long.class, long.class, long.class, long.class, int.class);
    take = MethodHandles.insertArguments(take, 1, offset(), mask(), shift);
    if (type.isEnum()) {
      MethodHandle constant =
          Handles.method(BitField.class, "constant", Object.class, Object[].class, long.class);
      take = MethodHandles.filterReturnValue(take, constant.bindTo(type.getEnumConstants()));
    }
    return MethodHandles.explicitCastArguments(take, MethodType.methodType(type, long.class));
  }

  private long mask() {
    return (1L << width) - 1;
  }

  /** How many negative numbers fit. They are the rarer ones, so a narrow field gives them less. */
  private long offset() {
    if (type.isEnum() || type == boolean.class || type == char.class) {
      return 0;
    }
    return 1L << width >>> (width == fullWidth(type) ? 1 : 2);
  }

  static long place(long value, long offset, long mask, int shift) {
    long code = value + offset;
    return (code & ~mask) == 0 ? code << shift : Packer.NO_FIT;
  }

  static long take(long bits, long offset, long mask, int shift) {
    return (bits >>> shift & mask) - offset;
  }

  @SuppressWarnings("EnumOrdinal") // The number never outlives the JVM.
  static long ordinal(@Nullable Enum<?> value) {
    return value == null ? OUT_OF_RANGE : value.ordinal();
  }

  static Object constant(Object[] constants, long ordinal) {
    return constants[(int) ordinal];
  }

  /** Compares as a record does, for which -0.0 is not 0.0. */
  static long whole(double value) {
    long whole = (long) value;
    return Double.compare((double) whole, value) == 0 ? whole : OUT_OF_RANGE;
  }
}
