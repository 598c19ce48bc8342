package dev.statespace.internal.records;

import java.lang.invoke.MethodType;
import java.util.HashSet;
import java.util.Set;

/**
 * What the code of a top-level class, and of the classes within it, shows.
 *
 * @param compared the types that it compares with ==
 * @param neighbours the top-level classes of its own package that it uses
 */
record Nest(Set<Class<?>> compared, Set<Class<?>> neighbours) {
  static Nest of(Class<?> host) {
    Set<String> compared = new HashSet<>();
    Set<String> used = new HashSet<>();
    for (Class<?> member : host.getNestMembers()) {
      ClassFile file = ClassFile.of(member).orElse(null);
      if (file == null) {
        continue;
      }
      if (file.mentions("java/util/IdentityHashMap")) {
        compared.add(ComparedTypes.OBJECT);
      }
      for (String method : file.methods()) {
        // A class with an equals of its own is kept as an object if that matters.
        if (!method.startsWith("equals(")
            && (file.mayUse(method, Instruction.IF_ACMPEQ)
                || file.mayUse(method, Instruction.IF_ACMPNE))) {
          compared.addAll(ComparedTypes.in(file, method));
        }
      }
      for (int constant : file.classConstants()) {
        String name = file.className(constant);
        if (name.substring(0, Math.max(0, name.lastIndexOf('.'))).equals(host.getPackageName())) {
          used.add(ComparedTypes.descriptorOf(name));
        }
      }
    }
    Set<Class<?>> neighbours = new HashSet<>();
    for (Class<?> type : load(used, host)) {
      if (!type.isArray()) {
        neighbours.add(type.getNestHost());
      }
    }
    return new Nest(load(compared, host), neighbours);
  }

  private static Set<Class<?>> load(Set<String> descriptors, Class<?> host) {
    Set<Class<?>> types = new HashSet<>();
    for (String descriptor : descriptors) {
      try {
        types.add(
            MethodType.fromMethodDescriptorString("()" + descriptor, host.getClassLoader())
                .returnType());
      } catch (TypeNotPresentException | LinkageError absent) {
        // No state can hold a class that cannot be loaded, and its code cannot run.
      }
    }
    return types;
  }
}
