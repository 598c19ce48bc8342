package dev.statespace.internal.records;

import dev.statespace.internal.records.Instruction.Kind;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A record class whose equals is provably the compiler's, so that its fields say what it is.
 *
 * @param components its fields, in order
 * @param constructor the canonical constructor, if it provably stores its arguments unchanged
 */
record PlainRecord(List<Component> components, Optional<MethodHandle> constructor) {
  /**
   * One field.
   *
   * @param name its name
   * @param type its declared type
   * @param getter reads the field itself, as equals does: an accessor can be overridden
   */
  record Component(String name, Class<?> type, MethodHandle getter) {}

  private static final ClassValue<Optional<PlainRecord>> KNOWN =
      new ClassValue<>() {
        @Override
        protected Optional<PlainRecord> computeValue(Class<?> type) {
          return type.isRecord() ? inspect(type) : Optional.empty();
        }
      };

  static Optional<PlainRecord> of(Class<?> type) {
    return KNOWN.get(type);
  }

  private static Optional<PlainRecord> inspect(Class<?> type) {
    ClassFile file = ClassFile.of(type).orElse(null);
    if (file == null || !hasGeneratedEquals(file)) {
      return Optional.empty();
    }
    try {
      MethodHandles.Lookup lookup = MethodHandles.privateLookupIn(type, MethodHandles.lookup());
      List<Component> components = new ArrayList<>();
      MethodType signature = MethodType.methodType(void.class);
      for (RecordComponent part : type.getRecordComponents()) {
        MethodHandle getter = lookup.findGetter(type, part.getName(), part.getType());
        components.add(new Component(part.getName(), part.getType(), getter));
        signature = signature.appendParameterTypes(part.getType());
      }
      byte[] code = file.code("<init>", signature.toMethodDescriptorString());
      return Optional.of(
          new PlainRecord(
              List.copyOf(components),
              storesItsArguments(file, Instruction.decode(code), components)
                  ? Optional.of(lookup.findConstructor(type, signature))
                  : Optional.empty()));
    } catch (ReflectiveOperationException closedModule) {
      return Optional.empty();
    }
  }

  /** The compiler's equals is one dynamic call into ObjectMethods, which no source code gives. */
  private static boolean hasGeneratedEquals(ClassFile file) {
    List<Instruction> code = Instruction.decode(file.code("equals", "(Ljava/lang/Object;)Z"));
    return code.size() == 4
        && code.get(0).is(Kind.LOAD, 0)
        && code.get(1).is(Kind.LOAD, 1)
        && code.get(2).kind() == Kind.INVOKE_DYNAMIC
        && code.get(3).kind() == Kind.RETURN_INT
        && file.memberName(code.get(2).operand()).equals("equals")
        && file.mentions("java/lang/runtime/ObjectMethods");
  }

  /** Whether no parameter is assigned to, and each write of a field is {@code this.x = x}. */
  private static boolean storesItsArguments(
      ClassFile file, List<Instruction> code, List<Component> components) {
    Map<String, Integer> variables = new HashMap<>();
    int firstLocal = 1;
    for (Component component : components) {
      variables.put(component.name(), firstLocal);
      firstLocal += component.type() == long.class || component.type() == double.class ? 2 : 1;
    }
    for (int i = 0; i < code.size(); i++) {
      Instruction instruction = code.get(i);
      if (instruction.kind() == Kind.STORE && instruction.operand() < firstLocal) {
        return false;
      }
      if (instruction.kind() == Kind.PUT_FIELD) {
        int parameter = variables.getOrDefault(file.memberName(instruction.operand()), -1);
        if (!code.get(i - 1).is(Kind.LOAD, parameter) || !code.get(i - 2).is(Kind.LOAD, 0)) {
          return false;
        }
      }
    }
    return !code.isEmpty();
  }
}
