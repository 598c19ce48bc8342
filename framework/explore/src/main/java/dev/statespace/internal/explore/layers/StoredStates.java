package dev.statespace.internal.explore.layers;

import dev.statespace.internal.Varints;
import dev.statespace.internal.records.ValueClass;
import dev.statespace.internal.records.ValueClass.Component;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * States as rows of words that mean the same in every process. Two states have the same row exactly
 * when they are equal, and zeros at its end make no difference. It belongs to one thread.
 *
 * <p>A state that fits in a {@link FlatWord} is that word. Any other is a string of bytes, the
 * first on top: 255, and then numbers of seven bits to a byte, low bits first, with the top bit set
 * on all but the last. A primitive is {@linkplain Boxes#encode one number}. Anything else is a tag,
 * and then a length and the elements, an ordinal, or a class's fields. The classes that the start
 * holds or declares have a tag each; others go by name. Version 1 of a work folder has only flat
 * words, and later ones have the bytes too.
 */
final class StoredStates implements Varints.Bytes {
  private static final int NULL = 0;
  private static final int STRING = 1;
  private static final int LIST = 2;
  private static final int ARRAY = 3;
  private static final int NAMED_CLASS = 4;
  private static final int FIRST_CLASS = 5;
  private static final int INTEGER_ZERO = 32;

  private static final int MOST_BYTES = 1 << 16;
  private static final int MAX_NESTING = 64;

  private final @Nullable FlatWord flat;
  private final Constructors constructors = new Constructors();
  private final List<Class<?>> classes = new ArrayList<>();
  private boolean learnsClasses = true;
  private long[] written = new long[8];
  private long[] reading = {};
  private final byte[] digits = new byte[Varints.LONGEST];
  private int position;

  /** For the states that follow from a start. Throws {@link Unstorable} as {@link #pack} does. */
  StoredStates(Object start) {
    flat = FlatWord.of(start.getClass());
    write(start);
    for (int i = 0; i < classes.size(); i++) {
      for (Component component : ValueClass.of(classes.get(i)).components()) {
        learnClasses(component.field().getGenericType());
      }
    }
    learnsClasses = false;
  }

  /** A state's words. Throws {@link Unstorable} if it has none. */
  long[] pack(Object state) {
    long bits = flat == null ? FlatWord.NO_FIT : flat.pack(state);
    return bits == FlatWord.NO_FIT ? write(state) : new long[] {bits};
  }

  /** What the constructors make of a row. Throws {@link Unstorable} if they make nothing. */
  Object unpack(long[] row, Constructors.Mode mode) {
    constructors.mode = mode;
    if (row[0] >= 0) {
      return Objects.requireNonNull(flat).unpack(row[0], constructors);
    }
    reading = row;
    position = 1;
    return Objects.requireNonNull(take(Object.class));
  }

  private void learnClasses(Type type) {
    if (type instanceof ParameterizedType generic) {
      learnClasses(generic.getRawType());
      Arrays.stream(generic.getActualTypeArguments()).forEach(this::learnClasses);
    } else if (type instanceof WildcardType wildcard) {
      Arrays.stream(wildcard.getUpperBounds()).forEach(this::learnClasses);
    } else if (type instanceof Class<?> plain && !plain.isPrimitive()) {
      if (!classes.contains(plain)) {
        classes.add(plain);
      }
      if (plain.isSealed()) {
        Arrays.stream(plain.getPermittedSubclasses()).forEach(this::learnClasses);
      }
    }
  }

  /** An array that equals compares by identity is taken for any other object, and refused. */
  private static Class<?> declaredType(Component component) {
    return component.type().isArray() && !component.byContent() ? Object.class : component.type();
  }

  private long[] write(Object state) {
    Arrays.fill(written, 0);
    position = 0;
    putByte(0xFF);
    put(state, Object.class, 0);
    // Beside flat words it takes two, so that a reader of version 1 ignores its layer.
    return Arrays.copyOf(written, Math.max(flat == null ? 1 : 2, (position + 7) / Long.BYTES));
  }

  private void put(@Nullable Object value, Class<?> declared, int nesting) {
    if (value == null) {
      putNumber(NULL);
    } else if (declared.isPrimitive()) {
      putNumber(Boxes.encode(value));
    } else if (value instanceof Integer number && number >= 0) {
      putNumber((long) INTEGER_ZERO + number);
    } else if (value instanceof String text) {
      putText(STRING, text);
    } else if (nesting == MAX_NESTING) {
      throw new Unstorable("it has more than " + MAX_NESTING + " levels");
    } else if (declared.isArray()) {
      putArray(value, declared, nesting + 1);
    } else if (value instanceof List<?> list && declared.isAssignableFrom(ArrayList.class)) {
      putList(list, declared, nesting + 1);
    } else {
      putObject(value, nesting + 1);
    }
  }

  private void putArray(Object array, Class<?> declared, int nesting) {
    if (declared == Object[].class && array.getClass() != declared) {
      throw new Unstorable(array.getClass(), "would come back as an Object[]");
    }
    int length = Array.getLength(array);
    putLength(ARRAY, length);
    for (int i = 0; i < length; i++) {
      // Reflection is slow, so the arrays that boards are made of go without it.
      if (array instanceof int[] ints) {
        putNumber(Boxes.zigzag(ints[i]));
      } else if (array instanceof byte[] bytes) {
        putNumber(bytes[i] & 0xFF);
      } else if (array instanceof char[] chars) {
        putNumber(chars[i]);
      } else {
        put(Array.get(array, i), declared.getComponentType(), nesting);
      }
    }
  }

  private void putList(List<?> list, Class<?> declared, int nesting) {
    Class<?> type = list.getClass();
    boolean isForeign = type.getClassLoader() != null;
    if (isForeign && !list.equals(new ArrayList<>(list))) {
      putObject(list, nesting);
      return;
    }
    // Where only a type argument says what the list is, the rules may cast it to its own class.
    if (declared == Object.class
        && type != ArrayList.class
        && (Modifier.isPublic(type.getModifiers())
            || (isForeign && type.getSuperclass() != Object.class))) {
      throw new Unstorable(type, "would come back as an ArrayList");
    }
    putLength(LIST, list.size());
    for (Object element : list) {
      put(element, Object.class, nesting);
    }
  }

  private void putObject(Object value, int nesting) {
    Class<?> type = value instanceof Enum<?> one ? one.getDeclaringClass() : value.getClass();
    putClass(type);
    if (value instanceof Enum || Boxes.isBox(type)) {
      putNumber(Boxes.encode(value));
      return;
    }
    ValueClass known = ValueClass.of(type);
    if (!known.isTransparent()) {
      throw new Unstorable(type, known.obstacle());
    }
    for (Component component : known.components()) {
      put(component.read(value), declaredType(component), nesting);
    }
  }

  private void putClass(Class<?> type) {
    if (learnsClasses && !classes.contains(type)) {
      classes.add(type);
    }
    int index = classes.indexOf(type);
    if (index >= 0 && index < INTEGER_ZERO - FIRST_CLASS) {
      putNumber(FIRST_CLASS + index);
    } else {
      putText(NAMED_CLASS, type.getName());
    }
  }

  private void putText(int tag, String text) {
    putLength(tag, text.length());
    for (int i = 0; i < text.length(); i++) {
      putNumber(text.charAt(i));
    }
  }

  private void putLength(int tag, int length) {
    putNumber(tag);
    putNumber(length);
    if (length > MOST_BYTES + 1 - position) {
      throw new Unstorable("it takes more than " + MOST_BYTES + " bytes");
    }
  }

  private void putNumber(long unsigned) {
    int length = Varints.write(digits, 0, unsigned);
    for (int i = 0; i < length; i++) {
      putByte(Byte.toUnsignedLong(digits[i]));
    }
  }

  private void putByte(long value) {
    int word = position >>> 3;
    if (word == written.length) {
      written = Arrays.copyOf(written, 2 * word);
    }
    written[word] |= value << nextShift();
  }

  /** Where the next byte lies in its word. It moves on. */
  private int nextShift() {
    return (~position++ & 7) * Byte.SIZE;
  }

  private long takeNumber() {
    return Varints.read(this);
  }

  @Override
  public byte nextByte() {
    return (byte) (reading[position >>> 3] >>> nextShift());
  }

  private @Nullable Object take(Class<?> declared) {
    long tag = takeNumber();
    if (declared.isPrimitive()) {
      return Boxes.decode(declared, tag);
    }
    if (tag >= INTEGER_ZERO) {
      return (int) (tag - INTEGER_ZERO);
    }
    return switch ((int) tag) {
      case NULL -> null;
      case STRING -> takeText().intern(); // A literal comes back as itself.
      case LIST -> constructors.makeList((Object[]) takeArray(Object.class));
      case ARRAY -> takeArray(declared.getComponentType());
      case NAMED_CLASS -> takeObject(named(takeText()));
      default -> takeObject(classes.get((int) tag - FIRST_CLASS));
    };
  }

  private String takeText() {
    char[] chars = new char[(int) takeNumber()];
    for (int i = 0; i < chars.length; i++) {
      chars[i] = (char) takeNumber();
    }
    return new String(chars);
  }

  private Object takeArray(Class<?> element) {
    int length = (int) takeNumber();
    Object array = Array.newInstance(element, length);
    for (int i = 0; i < length; i++) {
      if (array instanceof Object[] objects) {
        objects[i] = take(element);
      } else if (array instanceof int[] ints) {
        ints[i] = (int) Boxes.decode(element, takeNumber());
      } else {
        Array.set(array, i, take(element));
      }
    }
    return array;
  }

  private Object takeObject(Class<?> type) {
    if (type.isEnum()) {
      return type.getEnumConstants()[(int) takeNumber()];
    }
    if (Boxes.isBox(type)) {
      return Boxes.decode(type, takeNumber());
    }
    List<Component> components = ValueClass.of(type).components();
    @Nullable Object[] fields = new Object[components.size()];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = take(declaredType(components.get(i)));
    }
    return constructors.make(type, fields);
  }

  private Class<?> named(String name) {
    List<@Nullable ClassLoader> loaders = new ArrayList<>();
    classes.forEach(neighbour -> loaders.add(neighbour.getClassLoader()));
    loaders.add(Thread.currentThread().getContextClassLoader());
    for (ClassLoader loader : loaders) {
      try {
        return Class.forName(name, false, loader);
      } catch (ClassNotFoundException notThere) {
        // Another loader may have it.
      }
    }
    throw new Unstorable("the class " + name + " cannot be found");
  }
}
