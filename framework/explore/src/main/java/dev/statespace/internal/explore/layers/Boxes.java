package dev.statespace.internal.explore.layers;

import java.util.Set;

/** Boxed primitives as numbers. A type may be given as the primitive's or as its box's. */
final class Boxes {
  private static final Set<Class<?>> ALL =
      Set.of(
          Boolean.class,
          Byte.class,
          Character.class,
          Short.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class);

  private Boxes() {}

  static boolean isBox(Class<?> type) {
    return ALL.contains(type);
  }

  static boolean isReal(Class<?> type) {
    return type == Double.class || type == Float.class;
  }

  /** A box's value as a whole number, or an enum's ordinal. */
  @SuppressWarnings("EnumOrdinal") // A work folder's key covers the plugin's code.
  static long valueOf(Object box) {
    if (box instanceof Number number) {
      return number.longValue();
    }
    if (box instanceof Enum<?> constant) {
      return constant.ordinal();
    }
    return box instanceof Character letter ? letter : (Boolean) box ? 1 : 0;
  }

  /** The box that has this value. */
  static Object of(Class<?> type, long value) {
    return switch (type.getName()) {
      case "int", "java.lang.Integer" -> (int) value;
      case "boolean", "java.lang.Boolean" -> value != 0;
      case "byte", "java.lang.Byte" -> (byte) value;
      case "char", "java.lang.Character" -> (char) value;
      case "short", "java.lang.Short" -> (short) value;
      case "float" -> (float) value;
      case "double" -> (double) value;
      default -> value;
    };
  }

  /**
   * A box as an unsigned code in which the usual values are small. A real number is a double's bits
   * in reverse. A short, an int or a long counts 0, -1, 1, -2 and so on.
   */
  static long encode(Object box) {
    if (isReal(box.getClass())) {
      return Long.reverse(Double.doubleToLongBits(((Number) box).doubleValue()));
    }
    long value = valueOf(box);
    return box instanceof Byte ? value & 0xFF : box instanceof Number ? zigzag(value) : value;
  }

  static long zigzag(long value) {
    return value << 1 ^ value >> 63;
  }

  static Object decode(Class<?> type, long code) {
    return switch (type.getName()) {
      case "float", "java.lang.Float" -> (float) Double.longBitsToDouble(Long.reverse(code));
      case "double", "java.lang.Double" -> Double.longBitsToDouble(Long.reverse(code));
      case "int", "java.lang.Integer", "long", "java.lang.Long", "short", "java.lang.Short" ->
          of(type, code >>> 1 ^ -(code & 1));
      default -> of(type, code);
    };
  }
}
