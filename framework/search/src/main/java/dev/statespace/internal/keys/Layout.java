package dev.statespace.internal.keys;

import static java.lang.invoke.MethodType.methodType;

import dev.statespace.internal.PerClass;
import dev.statespace.internal.records.ValueClass;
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

  /** With fewer bits than this for a dictionary's codes, few states would fit. */
  private static final int NARROWEST_REFERENCE = 16;

  private static final MethodType PACK = methodType(long.class, Object.class, FieldCodes.class);

  /** Kept with a class of the user's, so that it can be unloaded. */
  private static final PerClass<Map<List<Object>, Layout>> KNOWN =
      new PerClass<>() {
        @Override
        protected Map<List<Object>, Layout> compute(Class<?> type) {
          return new ConcurrentHashMap<>();
        }
      };

  final List<BitField> fields;
  final Packer packer;

  private Layout(Shape shape) {
    fields = deal(shape.leaves());
    MethodHandle pack = packer(shape, fields.iterator()).asType(PACK);
    packer =
        (Packer)
            ClassCopies.create(
                ClassCopies.copy(MethodHandles.lookup(), PackerTemplate.class, pack));
  }

  /** The layout for states that are like a sample. */
  static Layout like(Object sample) {
    Shape shape = Shape.like(sample);
    if (shape.leafCount() > BITS) {
      return of(Shape.ANY);
    }
    for (BitField field : deal(shape.leaves())) {
      if (field.holdsReference() && field.width() < NARROWEST_REFERENCE) {
        return of(Shape.ANY);
      }
    }
    return of(shape);
  }

  static Layout of(Shape shape) {
    List<Object> key = new ArrayList<>();
    Map<List<Object>, Layout> known = KNOWN.get(shape.describe(key, Layout.class));
    Layout layout = known.get(key);
    if (layout == null) {
      layout = new Layout(shape);
      known.put(key, layout);
    }
    return layout;
  }

  /** Deals the bits out in rounds, to each leaf that can still use one. A reference takes two. */
  private static List<BitField> deal(List<Class<?>> leaves) {
    int[] widths = new int[leaves.size()];
    int left = BITS;
    for (int round = 0; round < BITS; round++) {
      for (int i = 0; i < widths.length; i++) {
        Class<?> leaf = leaves.get(i);
        int wanted = leaf.isPrimitive() || leaf.isEnum() ? 1 : 2;
        int given = round < BitField.fullWidth(leaf) ? Math.min(wanted, left) : 0;
        widths[i] += given;
        left -= given;
      }
    }
    List<BitField> fields = new ArrayList<>();
    for (int i = 0, shift = 0; i < widths.length; shift += widths[i++]) {
      fields.add(BitField.of(leaves.get(i), i, shift, widths[i]));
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
      otherwise = MethodHandles.dropArguments(ifNull, 1, FieldCodes.class);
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

  static long or(long a, long b) {
    return a | b;
  }

  static long ifNull(long bit, @Nullable Object value) {
    return value == null ? bit : Packer.NO_FIT;
  }

  static boolean isInstance(Class<?> type, @Nullable Object value) {
    return type.isInstance(value);
  }
}
