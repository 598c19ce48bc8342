package dev.statespace.internal.keys;

import static java.lang.invoke.MethodType.methodType;

import dev.statespace.internal.records.ValueClass;
import dev.statespace.internal.records.ValueClass.Component;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tree of a state's parts. A sample settles what a declared type leaves open, so a generic
 * record has the shape of what it holds.
 *
 * @param type the class of the values
 * @param parts the shapes of a transparent class's components
 * @param isLeaf whether a value takes one {@link BitField}
 * @param isGuarded whether a value of another class may come, which then does not fit
 * @param nullable whether a bit stands for null
 */
record Shape(
    Class<?> type, List<Shape> parts, boolean isLeaf, boolean isGuarded, boolean nullable) {
  /** Any value at all, through a dictionary. */
  static final Shape ANY = leaf(Object.class);

  /** Deeper than this, a record probably contains itself. */
  private static final int MAX_NESTING = 8;

  /** The shape of the states that are like this one. */
  static Shape like(Object sample) {
    return of(Object.class, sample, new ArrayList<>());
  }

  int leafCount() {
    int count = (nullable ? 1 : 0) + (isLeaf ? 1 : 0);
    for (Shape part : parts) {
      count += part.leafCount();
    }
    return count;
  }

  /** The type of each field, in order. */
  List<Class<?>> leaves() {
    List<Class<?>> leaves = new ArrayList<>(nullable ? List.of(boolean.class) : List.of());
    if (isLeaf) {
      leaves.add(methodType(type).unwrap().returnType());
    }
    for (Shape part : parts) {
      leaves.addAll(part.leaves());
    }
    return leaves;
  }

  /** Lists what tells this shape from others, and gives its last class from outside the JDK. */
  Class<?> describe(List<Object> key, Class<?> lastSoFar) {
    key.add(type);
    Class<?> last = type.getClassLoader() == null ? lastSoFar : type;
    for (Shape part : parts) {
      last = part.describe(key, last);
    }
    return last;
  }

  private static Shape leaf(Class<?> type) {
    return new Shape(type, List.of(), true, false, false);
  }

  private static Shape of(Class<?> declared, @Nullable Object sample, List<Class<?>> around) {
    if (declared.isPrimitive() || declared.isEnum()) {
      return leaf(declared);
    }
    Class<?> type = sample == null ? declared : ValueClass.classOf(sample);
    ValueClass value = ValueClass.of(type);
    if (value.kind() == ValueClass.Kind.ENUM || value.kind() == ValueClass.Kind.BOX) {
      return new Shape(type, List.of(), true, true, type == declared);
    }
    if (!value.isTransparent() || around.contains(type) || around.size() > MAX_NESTING) {
      return ANY;
    }
    around.add(type);
    List<Shape> parts = new ArrayList<>();
    for (Component component : value.components()) {
      Object part = sample == null ? null : component.read(sample);
      parts.add(
          component.byContent() ? leaf(component.type()) : of(component.type(), part, around));
    }
    around.remove(type);
    Shape shape = new Shape(type, parts, false, true, type == declared);
    // Its own hashCode may skip a part that is too large to hash, so no part gets a dictionary.
    return value.hashesItself()
            && !shape.leaves().stream().allMatch(leaf -> leaf.isPrimitive() || leaf.isEnum())
        ? ANY
        : shape;
  }
}
