package dev.statespace.internal.records;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a class's code proves about its values. If equals compares every field and the constructor
 * stores its arguments, the fields can stand in for the object: so it is with most records, and
 * with Kotlin's data classes.
 *
 * @param components the fields, if equals compares exactly those; otherwise none
 * @param constructor makes a value from its components, if nothing stands in the way
 * @param spreader the same, from an array of objects
 * @param obstacle what does, in words that follow the class's name
 */
public record ValueClass(
    List<Component> components,
    @Nullable MethodHandle constructor,
    @Nullable MethodHandle spreader,
    String obstacle) {
  /** Stands for a declared type whose values must stay the objects that they are. */
  interface Kept {}

  /**
   * One field.
   *
   * @param field the field itself
   * @param name its name
   * @param type its declared type
   * @param mentions the classes in that type and its arguments, and those that they permit
   * @param writtenAs the type that {@link Codec} takes it for: an array only if equals compares the
   *     elements, and {@link Kept} if an {@link ArrayList} could not stand in for a list in it
   * @param getter from the owner, as an object, to the field
   * @param boxed the same, to an object
   */
  public record Component(
      Field field,
      String name,
      Class<?> type,
      List<Class<?>> mentions,
      Class<?> writtenAs,
      MethodHandle getter,
      MethodHandle boxed) {
    public boolean byContent() {
      return writtenAs.isArray();
    }

    public @Nullable Object read(Object owner) {
      try {
        return (Object) boxed.invokeExact(owner);
      } catch (Throwable thrown) {
        throw Handles.unchecked(thrown);
      }
    }
  }

  /** Calls that return their one argument, or a copy that equals it. */
  private static final Set<String> COPIES =
      Set.of(
          "java.util.List.copyOf",
          "java.util.Set.copyOf",
          "java.util.Map.copyOf",
          "java.util.Objects.requireNonNull");

  private static final ClassValue<ValueClass> KNOWN =
      new ClassValue<>() {
        @Override
        protected ValueClass computeValue(Class<?> type) {
          return inspect(type);
        }
      };

  public static ValueClass of(Class<?> type) {
    return KNOWN.get(type);
  }

  /** Whether a value can be taken apart and made again. */
  public boolean isTransparent() {
    return constructor != null;
  }

  MethodHandle maker() {
    return Objects.requireNonNull(constructor);
  }

  Object make(@Nullable Object[] arguments) throws Throwable {
    return (Object) Objects.requireNonNull(spreader).invokeExact(arguments);
  }

  private static ValueClass opaque(String obstacle) {
    return new ValueClass(List.of(), null, null, obstacle);
  }

  private static ValueClass inspect(Class<?> type) {
    if (type.isArray() || type.getClassLoader() == null || !ownsItsFields(type)) {
      return opaque("is not a record, a data class, an enum, a number, a String or a List");
    }
    ClassFile file = ClassFile.of(type).orElse(null);
    if (file == null) {
      return opaque("has no class file that can be read");
    }
    List<Field> fields = new ArrayList<>();
    for (Field field : type.getDeclaredFields()) {
      if (!Modifier.isStatic(field.getModifiers())) {
        if (!Modifier.isFinal(field.getModifiers())) {
          return opaque("has the field " + field.getName() + ", which is not final");
        }
        fields.add(field);
      }
    }
    boolean generated = EqualsProof.isGenerated(file);
    if (!generated && !EqualsProof.comparesExactly(file, type, fields)) {
      return opaque("has an equals that does other than compare each of its fields");
    }
    try {
      return open(type, file, fields, generated);
    } catch (IllegalAccessException closedModule) {
      return opaque(
          "is hidden in "
              + type.getModule()
              + ": add 'opens "
              + type.getPackageName()
              + ";' to module-info.java");
    }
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

  private static ValueClass open(
      Class<?> type, ClassFile file, List<Field> fields, boolean generatedEquals)
      throws IllegalAccessException {
    List<Component> components = new ArrayList<>();
    MethodType signature = methodType(void.class);
    for (Field field : fields) {
      components.add(component(file, field, generatedEquals));
      signature = signature.appendParameterTypes(field.getType());
    }
    String init = "<init>" + signature.toMethodDescriptorString();
    if (storesItsArguments(file, init, fields) && !changesInPlace(file, init, fields)) {
      for (Constructor<?> constructor : type.getDeclaredConstructors()) {
        if (List.of(constructor.getParameterTypes()).equals(signature.parameterList())) {
          constructor.trySetAccessible();
          MethodHandle maker = MethodHandles.lookup().unreflectConstructor(constructor);
          MethodHandle spreader =
              maker.asType(maker.type().generic()).asSpreader(Object[].class, fields.size());
          return new ValueClass(components, maker, spreader, "");
        }
      }
    }
    return new ValueClass(components, null, null, "has a constructor that changes its arguments");
  }

  private static Component component(ClassFile file, Field field, boolean generatedEquals)
      throws IllegalAccessException {
    Class<?> declared = field.getType();
    List<Class<?>> mentions = new ArrayList<>();
    collectClasses(field.getGenericType(), mentions);
    Class<?> writtenAs = declared.isArray() && generatedEquals ? Object.class : declared;
    for (Class<?> type : mentions) {
      boolean mayBeList =
          List.class.isAssignableFrom(type) || type.isAssignableFrom(LinkedList.class);
      if (mayBeList && !type.isAssignableFrom(ArrayList.class)) {
        writtenAs = Kept.class;
      }
    }
    MethodHandle getter = getter(file, field).asType(methodType(declared, Object.class));
    MethodHandle boxed = getter.asType(methodType(Object.class, Object.class));
    return new Component(field, field.getName(), declared, mentions, writtenAs, getter, boxed);
  }

  private static void collectClasses(Type type, List<Class<?>> classes) {
    Type[] inner = {};
    if (type instanceof ParameterizedType generic) {
      collectClasses(generic.getRawType(), classes);
      inner = generic.getActualTypeArguments();
    } else if (type instanceof WildcardType wildcard) {
      inner = wildcard.getUpperBounds();
    } else if (type instanceof Class<?> plain) {
      classes.add(plain);
      inner = plain.isSealed() ? plain.getPermittedSubclasses() : inner;
    }
    for (Type part : inner) {
      collectClasses(part, classes);
    }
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

  /** Whether, copies apart, no parameter changes and each field is set as {@code this.x = x}. */
  private static boolean storesItsArguments(ClassFile file, String signature, List<Field> fields) {
    Map<String, Integer> unset = new HashMap<>();
    int firstLocal = 1;
    for (Field field : fields) {
      unset.put(field.getName(), firstLocal);
      firstLocal += field.getType() == long.class || field.getType() == double.class ? 2 : 1;
    }
    List<Instruction> code = withoutCopies(file, file.code(signature));
    for (int i = 0; i < code.size(); i++) {
      Instruction step = code.get(i);
      if (step.opcode() == Instruction.PUTFIELD) {
        Integer parameter = unset.remove(file.memberName(step.operand()));
        if (parameter == null || !code.get(i - 1).loads(parameter) || !code.get(i - 2).loads(0)) {
          return false;
        }
      } else if (step.writes() && step.operand() < firstLocal) {
        if (step.opcode() == Instruction.IINC || !code.get(i - 1).loads(step.operand())) {
          return false;
        }
      }
    }
    return !code.isEmpty() && unset.isEmpty();
  }

  /** Whether a constructor seems to alter an array or a collection, as it would again in a copy. */
  private static boolean changesInPlace(ClassFile file, String signature, List<Field> fields) {
    boolean hasArray = false;
    boolean hasMutable = false;
    for (Field field : fields) {
      Class<?> type = field.getType();
      hasArray |= type.isArray();
      hasMutable |=
          !(type.isPrimitive() || type.isEnum() || type.isRecord() || type == String.class);
    }
    for (Instruction step : file.code(signature)) {
      if (step.writesElement() ? hasArray : hasMutable && step.calls() && alters(file, step)) {
        return true;
      }
    }
    return false;
  }

  /** A method with no result is called for its effect, but a check or a second sort has none. */
  private static boolean alters(ClassFile file, Instruction call) {
    String name = file.memberName(call.operand());
    return file.resultType(call.operand()).equals("V")
        ? !name.equals("<init>") && !name.matches("(check|require|valid|verify|assert|sort).*")
        : name.matches("(add|remove|retain|set|put|push|pop|poll|offer|merge|compute)([A-Z].*)?");
  }

  /** Drops casts and copies, and repeats each jump where it lands, since a value may come by it. */
  private static List<Instruction> withoutCopies(ClassFile file, List<Instruction> code) {
    Set<Integer> landings = new HashSet<>();
    List<Instruction> kept = new ArrayList<>();
    for (Instruction step : code) {
      if (step.opcode() == Instruction.GOTO) {
        landings.add(step.operand());
      }
      if (landings.contains(step.at())) {
        kept.add(new Instruction(step.at(), Instruction.GOTO, step.at()));
      }
      if (step.opcode() != Instruction.CHECKCAST && !(step.calls() && copies(file, step))) {
        kept.add(step);
      }
    }
    return kept;
  }

  private static boolean copies(ClassFile file, Instruction call) {
    String owner = file.owner(call.operand());
    String name = file.memberName(call.operand());
    return COPIES.contains(owner + "." + name) || (owner.startsWith("[") && name.equals("clone"));
  }
}
