package dev.statespace.internal.records;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The bits that hold one component. A small whole number or an enum is its own code. Any other
 * value gets a code from the field's {@link Dictionary}.
 *
 * <p>It is a record so that the JIT takes its components for constants.
 *
 * @param type the component's type
 * @param index its place among the fields
 * @param shift the lowest of its bits
 * @param width how many bits it has
 * @param directBits how many of them a number may fill; the dictionary's codes lie above
 * @param offset what is added to a number, or {@link #ZIGZAG}
 * @param stored whether it is for a file, where an enum has no code for null
 */
record BitField(
    Class<?> type, int index, int shift, int width, int directBits, long offset, boolean stored) {
  /** Numbers go 0, -1, 1, -2 and so on, so that those near zero differ in few bits. */
  private static final long ZIGZAG = -1;

  /** A narrower field has no codes to spare for a dictionary. */
  private static final int NARROWEST_SHARED = 12;

  /** A long in a field no wider is likely a mask, whose few values a dictionary numbers densely. */
  private static final int WIDEST_FOR_MASKS = 24;

  /** A field of a layout for memory or for files, whose bits must never change. */
  static BitField of(Class<?> type, int index, int shift, int width, boolean stored) {
    if (!type.isPrimitive() || type == boolean.class || type == char.class) {
      return new BitField(type, index, shift, width, width, 0, stored);
    }
    boolean full = width == fullWidth(type, stored);
    if (stored) {
      return new BitField(type, index, shift, width, width, 1L << width >>> (full ? 1 : 2), true);
    }
    int direct = width;
    if (!full && width >= NARROWEST_SHARED) {
      direct = type == long.class && width <= WIDEST_FOR_MASKS ? width / 2 : width - 1;
    }
    return new BitField(type, index, shift, width, direct, ZIGZAG, false);
  }

  /** The bits that every value of a type would need. */
  static int fullWidth(Class<?> type, boolean stored) {
    if (type.isEnum()) {
      int last = Math.max(0, type.getEnumConstants().length - (stored ? 1 : 0));
      return Integer.SIZE - Integer.numberOfLeadingZeros(last);
    }
    return switch (type.getName()) {
      case "boolean" -> 1;
      case "byte" -> Byte.SIZE;
      case "short", "char" -> Short.SIZE;
      case "int" -> Integer.SIZE;
      case "float" -> stored ? Integer.SIZE : Long.SIZE;
      default -> Long.SIZE;
    };
  }

  boolean holdsReference() {
    return !type.isPrimitive() && !type.isEnum();
  }

  /** The bits of a packed state that only a dictionary's code sets. */
  long dictionaryBits() {
    return (mask() & -(1L << directBits)) << shift;
  }

  /** From a value and an interner to the bits in their place, or to {@link Packer#NO_FIT}. */
  MethodHandle packer() {
    MethodHandle pack = Handles.bound(this, "pack" + kind());
    if (type.isEnum()) {
      MethodHandle ordinal =
          Handles.method(BitField.class, "ordinal", long.class, int.class, Enum.class);
      int ofNull = stored ? -1 : type.getEnumConstants().length;
      pack =
          MethodHandles.filterArguments(pack, 0, MethodHandles.insertArguments(ordinal, 0, ofNull));
    }
    return MethodHandles.explicitCastArguments(
        pack, methodType(long.class, erased(), Interner.class));
  }

  /** From a whole packed state and an interner to this component's value. */
  MethodHandle unpacker() {
    MethodHandle unpack = Handles.bound(this, "unpack" + kind());
    if (type.isEnum()) {
      MethodHandle constant =
          Handles.method(BitField.class, "constant", Object.class, Object[].class, long.class);
      unpack = MethodHandles.filterReturnValue(unpack, constant.bindTo(type.getEnumConstants()));
    }
    return MethodHandles.explicitCastArguments(
        unpack, methodType(erased(), long.class, Interner.class));
  }

  long packWhole(long value, @Nullable Interner interner) {
    long code = encode(value);
    return code >>> directBits == 0 ? code << shift : packRare(value, interner);
  }

  long unpackWhole(long bits, @Nullable Interner interner) {
    long code = bits >>> shift & mask();
    return code >>> directBits == 0 ? decode(code) : unpackRare(code, interner);
  }

  /** Compares as a record does, for which -0.0 is not 0.0. */
  long packReal(double value, @Nullable Interner interner) {
    long whole = (long) value;
    return Double.compare((double) whole, value) == 0 && encode(whole) >>> directBits == 0
        ? encode(whole) << shift
        : packRare(Double.doubleToLongBits(value), interner);
  }

  double unpackReal(long bits, @Nullable Interner interner) {
    long code = bits >>> shift & mask();
    return code >>> directBits == 0
        ? (double) decode(code)
        : Double.longBitsToDouble(unpackRare(code, interner));
  }

  long packReference(@Nullable Object value, Interner interner) {
    return place(interner.dictionary(index).codeOf(value));
  }

  @Nullable Object unpackReference(long bits, Interner interner) {
    return interner.dictionary(index).valueOf(bits >>> shift & mask());
  }

  @SuppressWarnings("EnumOrdinal") // A work folder's key covers the plugin's code.
  static long ordinal(int ofNull, @Nullable Enum<?> value) {
    return value == null ? ofNull : value.ordinal();
  }

  static @Nullable Object constant(Object[] constants, long ordinal) {
    return ordinal < constants.length ? constants[(int) ordinal] : null;
  }

  private Class<?> erased() {
    return holdsReference() ? Object.class : type;
  }

  private String kind() {
    boolean real = type == float.class || type == double.class;
    return holdsReference() ? "Reference" : real ? "Real" : "Whole";
  }

  private long packRare(long value, @Nullable Interner interner) {
    return interner == null || directBits == width
        ? Packer.NO_FIT
        : place((1L << directBits) + interner.dictionary(index).idOf(value));
  }

  private long unpackRare(long code, @Nullable Interner interner) {
    Dictionary dictionary = Objects.requireNonNull(interner).dictionary(index);
    return dictionary.numberOf((int) (code - (1L << directBits)));
  }

  private long place(long code) {
    return code >>> width == 0 ? code << shift : Packer.NO_FIT;
  }

  private long encode(long value) {
    return offset == ZIGZAG ? Bytes.zigzag(value) : value + offset;
  }

  private long decode(long code) {
    return offset == ZIGZAG ? Bytes.unzigzag(code) : code - offset;
  }

  private long mask() {
    return (1L << width) - 1;
  }
}
