package dev.statespace.internal.keys;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * The bits that hold one component. A small whole number or an enum is its own code. Any other
 * value gets a code from the field's dictionary.
 *
 * <p>It is a record so that the JIT takes its components for constants.
 *
 * @param type the component's type, which is an array only if equals compares the elements
 * @param index its place among the fields
 * @param shift the lowest of its bits
 * @param width how many bits it has
 * @param directBits how many of them a number may fill; the dictionary's codes lie above
 * @param constants how many an enum has
 */
record BitField(Class<?> type, int index, int shift, int width, int directBits, int constants) {
  /** A narrower field has no codes to spare for a dictionary. */
  private static final int NARROWEST_SHARED = 12;

  /** A long in a field no wider is likely a mask, whose few values a dictionary numbers densely. */
  private static final int WIDEST_FOR_MASKS = 24;

  static BitField of(Class<?> type, int index, int shift, int width) {
    int direct = width;
    if (type.isPrimitive() && width < fullWidth(type) && width >= NARROWEST_SHARED) {
      direct = type == long.class && width <= WIDEST_FOR_MASKS ? width / 2 : width - 1;
    }
    return new BitField(
        type, index, shift, width, direct, type.isEnum() ? type.getEnumConstants().length : 0);
  }

  /** The bits that every value of a type would need. */
  static int fullWidth(Class<?> type) {
    if (type.isEnum()) {
      return Integer.SIZE - Integer.numberOfLeadingZeros(type.getEnumConstants().length);
    }
    return switch (type.getName()) {
      case "boolean" -> 1;
      case "byte" -> Byte.SIZE;
      case "short", "char" -> Short.SIZE;
      case "int" -> Integer.SIZE;
      default -> Long.SIZE;
    };
  }

  boolean holdsReference() {
    return !type.isPrimitive() && !type.isEnum();
  }

  /** From a value and a codes to the bits in their place, or to {@link Packer#NO_FIT}. */
  MethodHandle packer() {
    String kind;
    if (!type.isPrimitive()) {
      kind = type.isEnum() ? "Constant" : "Reference";
    } else if (type == boolean.class || type == char.class) {
      kind = "Natural";
    } else {
      kind = type == float.class || type == double.class ? "Real" : "Whole";
    }
    return MethodHandles.explicitCastArguments(
        Handles.bound(this, "pack" + kind),
        methodType(long.class, holdsReference() ? Object.class : type, FieldCodes.class));
  }

  long packNatural(long value, FieldCodes codes) {
    return value >>> directBits == 0 ? value << shift : packRare(value, codes);
  }

  long packWhole(long value, FieldCodes codes) {
    return packNatural(KeyBytes.zigzag(value), codes);
  }

  /** Null comes after the constants, so that they differ in few bits. */
  @SuppressWarnings("EnumOrdinal") // A key lasts for one search.
  long packConstant(@Nullable Enum<?> value, FieldCodes codes) {
    return packNatural(value == null ? constants : value.ordinal(), codes);
  }

  /** Compares as a record does, for which -0.0 is not 0.0. */
  long packReal(double value, FieldCodes codes) {
    long whole = KeyBytes.zigzag((long) value);
    return Double.compare((double) (long) value, value) == 0 && whole >>> directBits == 0
        ? whole << shift
        : packRare(Double.doubleToLongBits(value), codes);
  }

  long packReference(@Nullable Object value, FieldCodes codes) {
    return place(codes.codeOf(index, value));
  }

  private long packRare(long value, FieldCodes codes) {
    return directBits == width
        ? Packer.NO_FIT
        : place((1L << directBits) + codes.idOf(index, value));
  }

  private long place(long code) {
    return code >>> width == 0 ? code << shift : Packer.NO_FIT;
  }
}
