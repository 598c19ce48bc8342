package dev.statespace.internal.records;

import dev.statespace.internal.records.PlainRecord.Component;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shares 63 bits among a record's components, and builds the code that packs and unpacks them. */
final class Packers {
  private static final int BITS = 63;

  /** Deeper than this, a record probably contains itself. */
  private static final int MAX_NESTING = 8;

  private Packers() {}

  static Optional<Packer> of(Class<?> type) {
    List<Class<?>> leaves = new ArrayList<>();
    if (!type.isRecord() || !collectLeaves(type, 0, leaves)) {
      return Optional.empty();
    }
    List<BitField> fields = layOut(leaves);
    MethodHandle pack = packer(type, fields.iterator());
    MethodHandle unpack = unpacker(type, fields.iterator());
    return Optional.of(
        (Packer)
            Handles.specialise(
                PackerTemplate.class,
                pack.asType(MethodType.methodType(long.class, Object.class)),
                unpack.asType(MethodType.methodType(Object.class, long.class))));
  }

  /** Lists the primitives and enums in a type, and says whether there is nothing else in it. */
  private static boolean collectLeaves(Class<?> type, int nesting, List<Class<?>> leaves) {
    if (type.isPrimitive() || type.isEnum()) {
      leaves.add(type);
      return leaves.size() <= BITS;
    }
    PlainRecord plain = PlainRecord.of(type).orElse(null);
    if (plain == null || plain.constructor().isEmpty() || nesting > MAX_NESTING) {
      return false;
    }
    for (Component component : plain.components()) {
      if (!collectLeaves(component.type(), nesting + 1, leaves)) {
        return false;
      }
    }
    return true;
  }

  /** Deals the bits out in rounds, to each component that can still use one. */
  private static List<BitField> layOut(List<Class<?>> leaves) {
    int[] widths = new int[leaves.size()];
    int left = BITS;
    for (int round = 0; round < BITS; round++) {
      for (int i = 0; i < widths.length && left > 0; i++) {
        if (round < BitField.fullWidth(leaves.get(i))) {
          widths[i]++;
          left--;
        }
      }
    }
    List<BitField> fields = new ArrayList<>();
    int shift = 0;
    for (int i = 0; i < widths.length; i++) {
      fields.add(new BitField(leaves.get(i), shift, widths[i]));
      shift += widths[i];
    }
    return fields;
  }

  /**
   * The components' bits are or-ed together, so one NO_FIT, which is all ones, spoils the whole.
   */
  private static MethodHandle packer(Class<?> type, Iterator<BitField> fields) {
    if (!type.isRecord()) {
      return fields.next().packer();
    }
    MethodHandle or = Handles.method(Packers.class, "or", long.class, long.class, long.class);
    MethodHandle all = null;
    for (Component component : PlainRecord.of(type).orElseThrow().components()) {
      MethodHandle part = packer(component.type(), fields);
      part = part.asType(MethodType.methodType(long.class, component.type()));
      part = MethodHandles.filterReturnValue(component.getter(), part);
      all = all == null ? part : Handles.fanOut(type, or, all, part);
    }
    MethodHandle fits =
        Handles.method(Packers.class, "isInstance", boolean.class, Class.class, Object.class);
    return MethodHandles.guardWithTest(
        fits.bindTo(type),
        all == null
            ? Handles.always(Object.class, 0)
            : all.asType(MethodType.methodType(long.class, Object.class)),
        Handles.always(Object.class, Packer.NO_FIT));
  }

  private static MethodHandle unpacker(Class<?> type, Iterator<BitField> fields) {
    if (!type.isRecord()) {
      return fields.next().unpacker();
    }
    PlainRecord plain = PlainRecord.of(type).orElseThrow();
    MethodHandle[] parts = new MethodHandle[plain.components().size()];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = unpacker(plain.components().get(i).type(), fields);
    }
    return Handles.fanOut(long.class, plain.constructor().orElseThrow(), parts);
  }

  static long or(long a, long b) {
    return a | b;
  }

  static boolean isInstance(Class<?> type, @Nullable Object value) {
    return type.isInstance(value);
  }
}
