package dev.statespace.internal.records;

import java.lang.reflect.Array;

/** Primitives as the unsigned numbers that {@link Codec} writes, the usual values being small. */
final class Primitives {
  private Primitives() {}

  static boolean isBox(Class<?> type) {
    return type == Integer.class
        || type == Long.class
        || type == Character.class
        || type == Boolean.class
        || type == Byte.class
        || type == Short.class
        || type == Double.class
        || type == Float.class;
  }

  static long toNumber(Object box) {
    if (box instanceof Character character) {
      return character;
    }
    if (box instanceof Boolean flag) {
      return flag ? 1 : 0;
    }
    if (box instanceof Byte small) {
      return small & 0xFF;
    }
    Number number = (Number) box;
    return box instanceof Double || box instanceof Float
        ? Long.reverse(Double.doubleToLongBits(number.doubleValue()))
        : Bytes.zigzag(number.longValue());
  }

  /** The boxed value, given the primitive's type or its box's. */
  static Object fromNumber(Class<?> type, long number) {
    if (type == int.class || type == Integer.class) {
      return (int) Bytes.unzigzag(number);
    }
    return switch (type.getName()) {
      case "char", "java.lang.Character" -> (char) number;
      case "boolean", "java.lang.Boolean" -> number != 0;
      case "byte", "java.lang.Byte" -> (byte) number;
      case "short", "java.lang.Short" -> (short) Bytes.unzigzag(number);
      case "float", "java.lang.Float" -> (float) Double.longBitsToDouble(Long.reverse(number));
      case "double", "java.lang.Double" -> Double.longBitsToDouble(Long.reverse(number));
      default -> Bytes.unzigzag(number);
    };
  }

  /** Reflection is slow, so the arrays that boards are made of go without it. */
  static void putAll(Object array, Bytes bytes) {
    if (array instanceof int[] ints) {
      bytes.putInts(ints);
      return;
    }
    for (int i = 0, length = Array.getLength(array); i < length; i++) {
      if (array instanceof byte[] smalls) {
        bytes.put(smalls[i] & 0xFF);
      } else if (array instanceof char[] chars) {
        bytes.put(chars[i]);
      } else if (array instanceof boolean[] flags) {
        bytes.put(flags[i] ? 1 : 0);
      } else {
        bytes.put(
            array instanceof long[] longs ? toNumber(longs[i]) : toNumber(Array.get(array, i)));
      }
    }
  }

  static void takeAll(Bytes bytes, Object array) {
    for (int i = 0, length = Array.getLength(array); i < length; i++) {
      long number = bytes.take();
      if (array instanceof int[] ints) {
        ints[i] = (int) Bytes.unzigzag(number);
      } else if (array instanceof byte[] smalls) {
        smalls[i] = (byte) number;
      } else if (array instanceof char[] chars) {
        chars[i] = (char) number;
      } else if (array instanceof boolean[] flags) {
        flags[i] = number != 0;
      } else {
        Array.set(array, i, fromNumber(array.getClass().getComponentType(), number));
      }
    }
  }
}
