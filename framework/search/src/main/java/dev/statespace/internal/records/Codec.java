package dev.statespace.internal.records;

import dev.statespace.internal.records.ValueClass.Component;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes values as bytes and reads them back. Two values have the same bytes exactly when they are
 * equal, and no value's bytes begin another's. Work folders hold these bytes.
 *
 * <p>A primitive is one number. Anything else is a tag and then a length and the elements, or a
 * class's components. It belongs to one thread.
 */
final class Codec {
  private static final int NULL = 0;
  private static final int STRING = 1;
  private static final int LIST = 2;
  private static final int ARRAY = 3;
  private static final int NAMED_CLASS = 4;
  private static final int FIRST_CLASS = 5;
  private static final int INTEGER_ZERO = 32;

  private static final int MOST_STRINGS = 1024;
  private static final int MAX_NESTING = 64;

  final Bytes bytes = new Bytes();

  private final int mostBytes;
  private final List<Class<?>> classes = new ArrayList<>();
  private boolean learnsClasses = true;

  /** The first strings come back as the same objects, since people compare literals with ==. */
  private final Map<String, String> strings = new HashMap<>();

  private int nesting;
  private boolean losesClass;

  /** A class that the last write lost where only a type argument says what the value is. */
  private @Nullable Class<?> lostToGenerics;

  /** The class that stopped the last write, or null if its size did. */
  private @Nullable Class<?> refused;

  Codec(int mostBytes) {
    this.mostBytes = mostBytes;
  }

  static Class<?> classOf(Object value) {
    return value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
  }

  /** Numbers the classes that a sample holds or declares. Any other will be written by its name. */
  void fixClasses(Object sample) {
    write(sample, Object.class);
    for (int i = 0; i < classes.size(); i++) {
      for (Component component : ValueClass.of(classes.get(i)).components()) {
        for (Class<?> declared : component.mentions()) {
          if (!declared.isPrimitive() && !classes.contains(declared)) {
            classes.add(declared);
          }
        }
      }
    }
    learnsClasses = false;
  }

  /** Replaces {@link #bytes} by a value's, and says whether it could. */
  boolean write(@Nullable Object value, Class<?> declared) {
    bytes.rewind();
    nesting = 0;
    losesClass = false;
    lostToGenerics = null;
    return put(value, declared);
  }

  /** The value at the start of {@link #bytes}. */
  @Nullable Object read(Class<?> declared) {
    bytes.rewind();
    try {
      return take(declared);
    } catch (Throwable thrown) {
      throw Handles.unchecked(thrown);
    }
  }

  /** Whether the last value written has a list or an array that would be read as another class. */
  boolean losesClass() {
    return losesClass;
  }

  @Nullable Class<?> lostToGenerics() {
    return lostToGenerics;
  }

  /** What made the last {@link #write} fail. */
  String obstacle() {
    return refused == null
        ? "it takes more than " + mostBytes + " bytes or " + MAX_NESTING + " levels"
        : refused.getTypeName() + " " + ValueClass.of(refused).obstacle();
  }

  private boolean put(@Nullable Object value, Class<?> declared) {
    if (value == null) {
      bytes.put(NULL);
    } else if (declared.isPrimitive()) {
      bytes.put(Primitives.toNumber(value));
    } else if (value instanceof Integer number && number >= 0) {
      putNatural(number);
    } else if (value instanceof String text) {
      return putLength(STRING, text.length()) && putText(text);
    } else {
      boolean done = ++nesting > MAX_NESTING ? tooLarge() : putComposite(value, declared);
      nesting--;
      return done;
    }
    return true;
  }

  private boolean putComposite(Object value, Class<?> declared) {
    if (declared.isArray()) {
      if (value.getClass() != declared) {
        lose(value, declared == Object[].class);
      }
      return putLength(ARRAY, Array.getLength(value)) && putArray(value, declared);
    }
    if (!declared.isAssignableFrom(ArrayList.class) || !Hashers.isPlainList(value)) {
      return putObject(value);
    }
    List<?> list = (List<?>) value;
    if (mayBeNamed(list.getClass())) {
      lose(list, declared == Object.class);
    }
    if (!putLength(LIST, list.size())) {
      return false;
    }
    for (Object element : list) {
      // The JIT will not inline put into itself, and lists of numbers are the usual ones.
      if (element instanceof Integer number && number >= 0) {
        putNatural(number);
      } else if (!put(element, Object.class)) {
        return false;
      }
    }
    return true;
  }

  private void putNatural(int number) {
    bytes.put((long) INTEGER_ZERO + number);
  }

  private void lose(Object value, boolean isGeneric) {
    losesClass = true;
    lostToGenerics = isGeneric ? value.getClass() : lostToGenerics;
  }

  /** Whether code could cast a list to a class of its that an {@link ArrayList} does not have. */
  private static boolean mayBeNamed(Class<?> list) {
    return list != ArrayList.class
        && (Modifier.isPublic(list.getModifiers())
            || (list.getClassLoader() != null && list.getSuperclass() != Object.class));
  }

  private boolean putLength(int tag, int length) {
    bytes.put(tag);
    bytes.put(length);
    return length <= mostBytes - bytes.length() || tooLarge();
  }

  private boolean putText(String text) {
    if (strings.size() < MOST_STRINGS) {
      strings.putIfAbsent(text, text);
    }
    bytes.putChars(text);
    return true;
  }

  private boolean putArray(Object array, Class<?> declared) {
    if (array instanceof Object[] elements) {
      for (Object element : elements) {
        if (!put(element, declared.getComponentType())) {
          return false;
        }
      }
    } else {
      Primitives.putAll(array, bytes);
    }
    return true;
  }

  private boolean putObject(Object value) {
    Class<?> type = classOf(value);
    if (value instanceof Enum<?> constant) {
      putClass(type);
      bytes.put(BitField.ordinal(0, constant));
      return true;
    }
    if (Primitives.isBox(type)) {
      putClass(type);
      bytes.put(Primitives.toNumber(value));
      return true;
    }
    ValueClass known = ValueClass.of(type);
    if (!known.isTransparent()) {
      refused = type;
      return false;
    }
    putClass(type);
    for (Component component : known.components()) {
      if (!put(component.read(value), component.writtenAs())) {
        return false;
      }
    }
    return true;
  }

  private void putClass(Class<?> type) {
    int index = classes.indexOf(type);
    if (index < 0 && learnsClasses) {
      index = classes.size();
      classes.add(type);
    }
    if (index >= 0 && index < INTEGER_ZERO - FIRST_CLASS) {
      bytes.put(FIRST_CLASS + index);
    } else {
      putLength(NAMED_CLASS, type.getName().length());
      putText(type.getName());
    }
  }

  private boolean tooLarge() {
    refused = null;
    return false;
  }

  private @Nullable Object take(Class<?> declared) throws Throwable {
    long tag = bytes.take();
    if (declared.isPrimitive()) {
      return Primitives.fromNumber(declared, tag);
    }
    if (tag >= INTEGER_ZERO) {
      return (int) (tag - INTEGER_ZERO);
    }
    return switch ((int) tag) {
      case NULL -> null;
      case STRING -> takeText();
      case LIST -> takeList();
      case ARRAY -> takeArray(declared.getComponentType());
      case NAMED_CLASS -> takeObject(named(takeText()));
      default -> takeObject(classes.get((int) tag - FIRST_CLASS));
    };
  }

  private String takeText() {
    char[] chars = new char[(int) bytes.take()];
    for (int i = 0; i < chars.length; i++) {
      chars[i] = (char) bytes.take();
    }
    String text = new String(chars);
    return strings.getOrDefault(text, text);
  }

  private List<@Nullable Object> takeList() throws Throwable {
    int size = (int) bytes.take();
    List<@Nullable Object> list = new ArrayList<>(size);
    while (list.size() < size) {
      list.add(take(Object.class));
    }
    return list;
  }

  private Object takeArray(Class<?> element) throws Throwable {
    Object array = Array.newInstance(element, (int) bytes.take());
    if (array instanceof Object[] elements) {
      for (int i = 0; i < elements.length; i++) {
        elements[i] = take(element);
      }
    } else {
      Primitives.takeAll(bytes, array);
    }
    return array;
  }

  private Object takeObject(Class<?> type) throws Throwable {
    if (type.isEnum()) {
      return type.getEnumConstants()[(int) bytes.take()];
    }
    if (Primitives.isBox(type)) {
      return Primitives.fromNumber(type, bytes.take());
    }
    ValueClass known = ValueClass.of(type);
    @Nullable Object[] arguments = new Object[known.components().size()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = take(known.components().get(i).writtenAs());
    }
    return known.make(arguments);
  }

  private Class<?> named(String name) throws ClassNotFoundException {
    for (Class<?> neighbour : classes) {
      try {
        return Class.forName(name, false, neighbour.getClassLoader());
      } catch (ClassNotFoundException notThere) {
        // Another class's loader may have it.
      }
    }
    return Class.forName(name, false, Thread.currentThread().getContextClassLoader());
  }
}
