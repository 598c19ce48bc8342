package dev.statespace.internal.records;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads a method's code for the types that it compares with ==. Types are JVM descriptors. */
final class ComparedTypes {
  static final String OBJECT = "Ljava/lang/Object;";
  private static final String UNKNOWN = "";

  private final ClassFile file;
  private final Set<String> found = new HashSet<>();
  private final Map<Integer, String> variableTypes = new HashMap<>();

  /** For a variable that holds a call's result: the variables that went into the call. */
  private final Map<Integer, BitSet> arguments = new HashMap<>();

  private ComparedTypes(ClassFile file) {
    this.file = file;
  }

  static Set<String> in(ClassFile file, String method) {
    ComparedTypes reader = new ComparedTypes(file);
    reader.declareParameters(method);
    List<Instruction> code = file.code(method);
    int first = 0;
    for (int at = 0; at < code.size(); at++) {
      Instruction step = code.get(at);
      int opcode = step.opcode();
      if (opcode == Instruction.IF_ACMPEQ || opcode == Instruction.IF_ACMPNE) {
        reader.compare(code.subList(first, at));
      } else if (opcode == Instruction.STORE) {
        reader.store(step.operand(), code.subList(first, at));
      } else if (opcode < Instruction.IFEQ || opcode > Instruction.GOTO) {
        continue;
      }
      first = at + 1;
    }
    return reader.found;
  }

  private void declareParameters(String method) {
    int variable = file.isStatic(method) ? 0 : 1;
    for (int from = method.indexOf('(') + 1; method.charAt(from) != ')'; ) {
      int last = from;
      while (method.charAt(last) == '[') {
        last++;
      }
      last = method.charAt(last) == 'L' ? method.indexOf(';', last) : last;
      String type = method.substring(from, last + 1);
      variableTypes.put(variable, type);
      variable += type.equals("J") || type.equals("D") ? 2 : 1;
      from = last + 1;
    }
  }

  private void store(int variable, List<Instruction> value) {
    variableTypes.put(variable, typeOf(value));
    BitSet loaded = new BitSet();
    for (Instruction step : value) {
      if (step.opcode() == Instruction.LOAD && value.get(value.size() - 1).calls()) {
        loaded.set(step.operand());
      }
    }
    arguments.put(variable, loaded);
  }

  /** Goes by the right side, or else by the last side or part of one whose type is known. */
  private void compare(List<Instruction> sides) {
    int size = sides.size();
    if (size >= 2
        && (cameFrom(sides.get(size - 1), sides.get(size - 2))
            || cameFrom(sides.get(size - 2), sides.get(size - 1)))) {
      return; // Asks whether a move gave back the state it was given, which a copy answers alike.
    }
    for (Instruction step : sides) {
      if (step.opcode() == Instruction.ACONST_NULL) {
        return;
      }
    }
    for (int end = size; end > 0; end--) {
      String type = typeOf(sides.subList(0, end));
      boolean mayBeReceiver =
          end > 1 && end < size && sides.get(end - 1).opcode() == Instruction.LOAD;
      if (type.startsWith("L") && !type.equals(OBJECT) && !mayBeReceiver) {
        found.add(type);
        return;
      }
    }
  }

  private boolean cameFrom(Instruction result, Instruction argument) {
    return result.opcode() == Instruction.LOAD
        && argument.opcode() == Instruction.LOAD
        && arguments.getOrDefault(result.operand(), new BitSet()).get(argument.operand());
  }

  private String typeOf(List<Instruction> expression) {
    if (expression.isEmpty()) {
      return UNKNOWN;
    }
    Instruction last = expression.get(expression.size() - 1);
    int opcode = last.opcode();
    if (opcode == Instruction.GETSTATIC || opcode == Instruction.GETFIELD || last.calls()) {
      return file.memberName(last.operand()).equals("<init>")
          ? descriptorOf(file.owner(last.operand()))
          : file.resultType(last.operand());
    }
    return switch (opcode) {
      case Instruction.LOAD -> variableTypes.getOrDefault(last.operand(), UNKNOWN);
      case Instruction.CHECKCAST -> descriptorOf(file.className(last.operand()));
      case Instruction.AALOAD -> elementType(expression.subList(0, expression.size() - 1));
      default -> UNKNOWN;
    };
  }

  private String elementType(List<Instruction> arrayAndIndex) {
    for (int end = arrayAndIndex.size(); end > 0; end--) {
      String type = typeOf(arrayAndIndex.subList(0, end));
      if (type.startsWith("[") && type.length() > 2) {
        return type.substring(1);
      }
    }
    return UNKNOWN;
  }

  static String descriptorOf(String className) {
    String slashed = className.replace('.', '/');
    return slashed.startsWith("[") ? slashed : "L" + slashed + ";";
  }
}
