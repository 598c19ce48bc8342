package dev.statespace.internal.records;

import static java.lang.invoke.MethodType.methodType;

import dev.statespace.internal.records.ValueClass.Component;
import dev.statespace.internal.support.ClassCopies;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Shares 63 bits among the parts of a {@link Shape}, and builds the code that packs them. */
final class Layout {
  static final int BITS = 63;

  private static final MethodType PACK = methodType(long.class, Object.class, Interner.class);
  private static final MethodType UNPACK = methodType(Object.class, long.class, Interner.class);

  /** Kept with a class of the user's, so that it can be unloaded. */
  private static final ClassValue<Map<List<Object>, Layout>> KNOWN =
      new ClassValue<>() {
        @Override
        protected Map<List<Object>, Layout> computeValue(Class<?> type) {
          return new ConcurrentHashMap<>();
        }
      };

  final List<BitField> fields;
  final Packer packer;

  /** The bits of a packed state that only a rare number's code sets. */
  final long dictionaryBits;

  /** The width of the narrowest field that holds a reference; more than any if there is none. */
  final int narrowestReference;

  private Layout(Shape shape, boolean stored) {
    fields = deal(shape.leaves(), stored);
    long rare = 0;
    int narrowest = Integer.MAX_VALUE;
    for (BitField field : fields) {
      rare |= field.dictionaryBits();
      narrowest = field.holdsReference() ? Math.min(narrowest, field.width()) : narrowest;
    }
    dictionaryBits = rare;
    narrowestReference = narrowest;
    MethodHandle pack = packer(shape, fields.iterator());
    MethodHandle unpack = unpacker(shape, fields.iterator());
    MethodHandle[] both = {pack.asType(PACK), unpack.asType(UNPACK)};
    packer =
        (Packer)
            ClassCopies.create(
                ClassCopies.copy(MethodHandles.lookup(), PackerTemplate.class, both));
  }

  /** The layout of a shape with at most {@link #BITS} leaves, in memory or stored in a file. */
  static Layout of(Shape shape, boolean stored) {
    List<Object> key = new ArrayList<>(List.of(stored));
    Map<List<Object>, Layout> known = KNOWN.get(shape.describe(key, Layout.class));
    Layout layout = known.get(key);
    if (layout == null) {
      layout = new Layout(shape, stored);
      known.put(key, layout);
    }
    return layout;
  }

  /** Deals the bits out in rounds, to each leaf that can still use one. A reference takes two. */
  private static List<BitField> deal(List<Class<?>> leaves, boolean stored) {
    int[] widths = new int[leaves.size()];
    int left = BITS;
    for (int round = 0; round < BITS; round++) {
      for (int i = 0; i < widths.length; i++) {
        Class<?> leaf = leaves.get(i);
        int wanted = leaf.isPrimitive() || leaf.isEnum() ? 1 : 2;
        int given = round < BitField.fullWidth(leaf, stored) ? Math.min(wanted, left) : 0;
        widths[i] += given;
        left -= given;
      }
    }
    List<BitField> fields = new ArrayList<>();
    for (int i = 0, shift = 0; i < widths.length; shift += widths[i++]) {
      fields.add(BitField.of(leaves.get(i), i, shift, widths[i], stored));
    }
    return fields;
  }

  /** The parts' bits are or-ed together, so one NO_FIT, which is all ones, spoils the whole. */
  private static MethodHandle packer(Shape shape, Iterator<BitField> fields) {
    if (!shape.isGuarded()) {
      return fields.next().packer();
    }
    MethodHandle otherwise = Handles.always(PACK, Packer.NO_FIT);
    if (shape.nullable()) {
      MethodHandle ifNull =
          Handles.method(Layout.class, "ifNull", long.class, long.class, Object.class);
      ifNull = MethodHandles.insertArguments(ifNull, 0, 1L << fields.next().shift());
      otherwise = MethodHandles.dropArguments(ifNull, 1, Interner.class);
    }
    MethodHandle fits =
        Handles.method(Layout.class, "isInstance", boolean.class, Class.class, Object.class);
    MethodHandle all = shape.isLeaf() ? fields.next().packer().asType(PACK) : parts(shape, fields);
    return MethodHandles.guardWithTest(fits.bindTo(shape.type()), all, otherwise);
  }

  private static MethodHandle parts(Shape shape, Iterator<BitField> fields) {
    MethodHandle or = Handles.method(Layout.class, "or", long.class, long.class, long.class);
    List<Component> components = ValueClass.of(shape.type()).components();
    MethodHandle all = null;
    for (int i = 0; i < components.size(); i++) {
      Component component = components.get(i);
      MethodHandle part = packer(shape.parts().get(i), fields);
      part = part.asType(PACK.changeParameterType(0, component.type()));
      part = MethodHandles.filterArguments(part, 0, component.getter());
      all = all == null ? part : Handles.fanOut(PACK, or, all, part);
    }
    return all == null ? Handles.always(PACK, 0L) : all;
  }

  private static MethodHandle unpacker(Shape shape, Iterator<BitField> fields) {
    long nullBit = shape.nullable() ? 1L << fields.next().shift() : 0;
    MethodHandle whole;
    if (shape.isLeaf()) {
      whole = fields.next().unpacker();
    } else {
      MethodHandle maker = ValueClass.of(shape.type()).maker();
      MethodHandle[] parts = new MethodHandle[shape.parts().size()];
      for (int i = 0; i < parts.length; i++) {
        MethodType type = UNPACK.changeReturnType(maker.type().parameterType(i));
        parts[i] = unpacker(shape.parts().get(i), fields).asType(type);
      }
      whole = Handles.fanOut(UNPACK.changeReturnType(shape.type()), maker, parts);
    }
    if (!shape.nullable()) {
      return whole;
    }
    MethodHandle has = Handles.method(Layout.class, "has", boolean.class, long.class, long.class);
    return MethodHandles.guardWithTest(
        MethodHandles.insertArguments(has, 0, nullBit),
        Handles.always(UNPACK, null),
        whole.asType(UNPACK));
  }

  static long or(long a, long b) {
    return a | b;
  }

  static boolean has(long bit, long bits) {
    return (bits & bit) != 0;
  }

  static long ifNull(long bit, @Nullable Object value) {
    return value == null ? bit : Packer.NO_FIT;
  }

  static boolean isInstance(Class<?> type, @Nullable Object value) {
    return type.isInstance(value);
  }
}
