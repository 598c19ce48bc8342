package dev.statespace.internal.records;

import static java.lang.invoke.MethodType.methodType;

import dev.statespace.internal.PerClass;
import dev.statespace.internal.support.Workers;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * What is known of how a class's values compare.
 *
 * @param kind what equals goes by
 * @param serial a number that no other class has
 * @param components the fields of a transparent class; otherwise none
 * @param hashesItself whether its author wrote its hashCode, which may then read less than equals
 * @param obstacle why an opaque class is opaque, in words that follow its name
 */
public record ValueClass(
    Kind kind, int serial, List<Component> components, boolean hashesItself, String obstacle) {
  /** What a class's equals goes by. */
  public enum Kind {
    /** Exactly its final fields, as with most records and with Kotlin's data classes. */
    TRANSPARENT,
    ENUM,
    /** The primitive in it. */
    BOX,
    BIT_SET,
    LIST,
    SET,
    MAP,
    /** Perhaps its elements: each value has to show whether it compares as the JDK's do. */
    OTHER_COLLECTION,
    /** Nothing that is known. */
    OPAQUE
  }

  /**
   * One field.
   *
   * @param field the field itself
   * @param byContent whether it is an array that equals compares by its elements
   * @param getter from the owner, as an object, to the field
   * @param boxed the same, to an object
   */
  public record Component(Field field, boolean byContent, MethodHandle getter, MethodHandle boxed) {
    public String name() {
      return field.getName();
    }

    public Class<?> type() {
      return field.getType();
    }

    public @Nullable Object read(Object owner) {
      try {
        return (Object) boxed.invokeExact(owner);
      } catch (Throwable thrown) {
        throw Workers.rethrow(thrown);
      }
    }
  }

  private static final Set<Class<?>> BOXES =
      Set.of(
          Integer.class,
          Long.class,
          Character.class,
          Boolean.class,
          Byte.class,
          Short.class,
          Double.class,
          Float.class);

  private static final Set<Class<?>> STANDARD_COLLECTIONS =
      Set.of(
          HashSet.class,
          LinkedHashSet.class,
          TreeSet.class,
          HashMap.class,
          LinkedHashMap.class,
          TreeMap.class,
          EnumMap.class);

  private static final String NOT_PLAIN =
      "is not a record, a data class, an enum, a number, a String or a List";

  /** Their collections equal the JDK's, and programs mix the two. */
  private static final List<String> LIBRARIES =
      List.of(
          "kotlin.",
          "kotlinx.",
          "scala.",
          "com.google.common.",
          "org.eclipse.collections.",
          "org.apache.commons.collections",
          "org.pcollections.",
          "it.unimi.dsi.fastutil.");

  private static final AtomicInteger SERIALS = new AtomicInteger();

  private static final PerClass<ValueClass> KNOWN =
      new PerClass<>() {
        @Override
        protected ValueClass compute(Class<?> type) {
          return inspect(type);
        }
      };

  public static ValueClass of(Class<?> type) {
    return KNOWN.get(type);
  }

  /** A value's class, where all the constants of an enum have one. */
  public static Class<?> classOf(Object value) {
    return value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
  }

  /** Whether it is proved that two values are equal exactly when their components are. */
  public boolean isTransparent() {
    return kind == Kind.TRANSPARENT;
  }

  /** The kind of one of its values, which is never {@link Kind#OTHER_COLLECTION}. */
  public Kind kindOf(Object value) {
    if (kind != Kind.OTHER_COLLECTION) {
      return kind;
    }
    Object copy =
        value instanceof List<?> list
            ? new ArrayList<>(list)
            : value instanceof Set<?> set ? new HashSet<>(set) : new HashMap<>((Map<?, ?>) value);
    boolean standard = value.equals(copy) && value.hashCode() == copy.hashCode();
    return standard ? of(copy.getClass()).kind : Kind.OPAQUE;
  }

  private static ValueClass inspect(Class<?> type) {
    if (type.isEnum() || BOXES.contains(type) || type == BitSet.class) {
      return whole(type.isEnum() ? Kind.ENUM : type == BitSet.class ? Kind.BIT_SET : Kind.BOX, "");
    }
    boolean isList = List.class.isAssignableFrom(type);
    boolean isSet = Set.class.isAssignableFrom(type);
    if (isList || isSet || Map.class.isAssignableFrom(type)) {
      Kind standard = isList ? Kind.LIST : isSet ? Kind.SET : Kind.MAP;
      Kind other = mayBeStandard(type) ? Kind.OTHER_COLLECTION : Kind.OPAQUE;
      return whole(isStandard(type) ? standard : other, NOT_PLAIN);
    }
    return type.isArray() || type.getClassLoader() == null || !ownsItsFields(type)
        ? whole(Kind.OPAQUE, NOT_PLAIN)
        : fromClassFile(type);
  }

  private static ValueClass whole(Kind kind, String obstacle) {
    return new ValueClass(kind, SERIALS.getAndIncrement(), List.of(), true, obstacle);
  }

  /** Some of the JDK's sets and maps go by identity, and so may a view of one. */
  private static boolean isStandard(Class<?> collection) {
    return collection.getClassLoader() == null
        && (List.class.isAssignableFrom(collection)
            || STANDARD_COLLECTIONS.contains(collection)
            || EnumSet.class.isAssignableFrom(collection)
            || collection.getName().startsWith("java.util.ImmutableCollections$"));
  }

  /** An author's own equals may merge more than the contract does, such as a list's orders. */
  private static boolean mayBeStandard(Class<?> collection) {
    try {
      Class<?> author = collection.getMethod("equals", Object.class).getDeclaringClass();
      return author.getClassLoader() == null
          || LIBRARIES.stream().anyMatch(author.getName()::startsWith);
    } catch (NoSuchMethodException e) {
      throw new LinkageError("every class has equals", e);
    }
  }

  private static ValueClass fromClassFile(Class<?> type) {
    ClassFile file = ClassFile.of(type).orElse(null);
    if (file == null) {
      return whole(Kind.OPAQUE, "has no class file that can be read");
    }
    List<Field> fields = new ArrayList<>();
    for (Field field : type.getDeclaredFields()) {
      if (!Modifier.isStatic(field.getModifiers())) {
        if (!Modifier.isFinal(field.getModifiers())) {
          return whole(Kind.OPAQUE, "has the field " + field.getName() + ", which is not final");
        }
        fields.add(field);
      }
    }
    boolean generated = file.isGeneratedForRecord("equals(Ljava/lang/Object;)Z");
    if (!generated && !EqualsProof.comparesExactly(file, type, fields)) {
      return whole(Kind.OPAQUE, "has an equals that does other than compare each of its fields");
    }
    List<Component> components = new ArrayList<>();
    try {
      for (Field field : fields) {
        MethodHandle getter = getter(file, field).asType(methodType(field.getType(), Object.class));
        MethodHandle boxed = getter.asType(methodType(Object.class, Object.class));
        components.add(
            new Component(field, field.getType().isArray() && !generated, getter, boxed));
      }
    } catch (IllegalAccessException closedModule) {
      return whole(
          Kind.OPAQUE,
          "is hidden in "
              + type.getModule()
              + ": add 'opens "
              + type.getPackageName()
              + ";' to module-info.java");
    }
    boolean hashesItself = !file.isGeneratedForRecord("hashCode()I");
    return new ValueClass(
        Kind.TRANSPARENT, SERIALS.getAndIncrement(), components, hashesItself, "");
  }

  /** Whether a class has no subclass, and inherits no field. */
  private static boolean ownsItsFields(Class<?> type) {
    for (Class<?> above = type.getSuperclass(); above != null; above = above.getSuperclass()) {
      for (Field field : above.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          return false;
        }
      }
    }
    return Modifier.isFinal(type.getModifiers());
  }

  /** Reads the field itself, as equals does, or else through an accessor that only returns it. */
  private static MethodHandle getter(ClassFile file, Field field) throws IllegalAccessException {
    if (!field.trySetAccessible()) {
      for (Method method : field.getDeclaringClass().getDeclaredMethods()) {
        String signature = method.getName() + "()" + field.getType().descriptorString();
        if (method.getParameterCount() == 0
            && file.fieldReturnedBy(signature).equals(field.getName())
            && method.trySetAccessible()) {
          return MethodHandles.lookup().unreflect(method);
        }
      }
    }
    return MethodHandles.lookup().unreflectGetter(field);
  }
}
