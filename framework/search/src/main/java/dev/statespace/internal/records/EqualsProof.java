package dev.statespace.internal.records;

import static dev.statespace.internal.records.Instruction.CHECKCAST;
import static dev.statespace.internal.records.Instruction.DUP;
import static dev.statespace.internal.records.Instruction.GETFIELD;
import static dev.statespace.internal.records.Instruction.GOTO;
import static dev.statespace.internal.records.Instruction.ICONST_0;
import static dev.statespace.internal.records.Instruction.ICONST_1;
import static dev.statespace.internal.records.Instruction.IFEQ;
import static dev.statespace.internal.records.Instruction.IFNE;
import static dev.statespace.internal.records.Instruction.IFNONNULL;
import static dev.statespace.internal.records.Instruction.IFNULL;
import static dev.statespace.internal.records.Instruction.IF_ACMPEQ;
import static dev.statespace.internal.records.Instruction.IF_ACMPNE;
import static dev.statespace.internal.records.Instruction.IF_ICMPEQ;
import static dev.statespace.internal.records.Instruction.IF_ICMPNE;
import static dev.statespace.internal.records.Instruction.INSTANCEOF;
import static dev.statespace.internal.records.Instruction.INVOKEINTERFACE;
import static dev.statespace.internal.records.Instruction.INVOKESTATIC;
import static dev.statespace.internal.records.Instruction.INVOKEVIRTUAL;
import static dev.statespace.internal.records.Instruction.IRETURN;
import static dev.statespace.internal.records.Instruction.LCMP;
import static dev.statespace.internal.records.Instruction.LDC;
import static dev.statespace.internal.records.Instruction.LOAD;
import static dev.statespace.internal.records.Instruction.STORE;

import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Proves that an equals is true exactly when all the fields agree, by running its code on symbols:
 * once with no field differing, once for each field, and once with another class. Whatever it does
 * not know fails the proof.
 */
final class EqualsProof {
  private static final String EQUALS = "equals(Ljava/lang/Object;)Z";

  // The symbols. A field is one of the first two, a dot and its name.
  private static final String THIS = "this";
  private static final String THAT = "that";
  private static final String FALSE = "0";
  private static final String TRUE = "1";
  private static final String NOT_ZERO = "not 0";

  // What may differ, other than a field.
  private static final String NOTHING = "(nothing)";
  private static final String CLASS = "(class)";

  private final ClassFile file;
  private final Class<?> type;
  private final Map<String, Class<?>> fields;
  private final String differing;
  private final Deque<String> stack = new ArrayDeque<>();
  private final Map<Integer, String> variables = new HashMap<>(Map.of(0, THIS, 1, THAT));
  private boolean foundDifference;

  private EqualsProof(ClassFile file, Class<?> type, Map<String, Class<?>> fields, String differs) {
    this.file = file;
    this.type = type;
    this.fields = fields;
    this.differing = differs;
  }

  static boolean comparesExactly(ClassFile file, Class<?> type, List<Field> declared) {
    Map<String, Class<?>> fields = new HashMap<>();
    for (Field field : declared) {
      fields.put(field.getName(), field.getType());
    }
    try {
      for (String field : fields.keySet()) {
        require(!new EqualsProof(file, type, fields, field).run());
      }
      require(!new EqualsProof(file, type, fields, CLASS).run());
      return new EqualsProof(file, type, fields, NOTHING).run();
    } catch (Unproven unproven) {
      return false;
    }
  }

  private boolean run() {
    int resumeAt = 0;
    for (Instruction step : file.code(EQUALS)) {
      if (step.at() < resumeAt) {
        continue;
      }
      if (step.opcode() == IRETURN) {
        return !isZero(stack.pop());
      }
      if (jumps(step)) {
        require(step.operand() > step.at());
        resumeAt = step.operand();
      }
    }
    throw new Unproven();
  }

  /** Carries out an instruction, and says whether it jumps. */
  private boolean jumps(Instruction step) {
    int opcode = step.opcode();
    return switch (opcode) {
      case GOTO -> true;
      case IFEQ, IFNE -> isZero(stack.pop()) == (opcode == IFEQ);
      case IF_ICMPEQ, IF_ICMPNE -> agree("primitive") == (opcode == IF_ICMPEQ);
      case IF_ACMPEQ, IF_ACMPNE -> agree("==") == (opcode == IF_ACMPEQ);
      case IFNULL, IFNONNULL -> {
        require(stack.pop().equals(THAT));
        yield opcode == IFNONNULL;
      }
      default -> {
        execute(opcode, step.operand());
        yield false;
      }
    };
  }

  private void execute(int opcode, int operand) {
    switch (opcode) {
      case LOAD -> stack.push(variables.getOrDefault(operand, "unknown"));
      case STORE -> variables.put(operand, stack.pop());
      case DUP -> stack.push(stack.element());
      case LDC -> stack.push("constant");
      case ICONST_0 -> stack.push(FALSE);
      case ICONST_1 -> stack.push(TRUE);
      case LCMP -> stack.push(agree("primitive") ? FALSE : NOT_ZERO);
      case GETFIELD -> pushField(file.memberName(operand));
      case INSTANCEOF -> {
        require(stack.pop().equals(THAT) && file.className(operand).equals(type.getName()));
        stack.push(differing.equals(CLASS) ? FALSE : TRUE);
      }
      case CHECKCAST -> require(!differing.equals(CLASS));
      case INVOKEVIRTUAL, INVOKEINTERFACE -> call(file.signature(operand));
      case INVOKESTATIC -> callStatic(file.owner(operand) + "." + file.memberName(operand));
      default -> throw new Unproven();
    }
  }

  private void call(String signature) {
    if (signature.equals(EQUALS)) {
      stack.push(agree("equals") ? TRUE : FALSE);
    } else if (signature.equals("getClass()Ljava/lang/Class;")) {
      stack.push(popOwner() + "." + CLASS);
    } else {
      require(signature.contains("()"));
      pushField(file.fieldReturnedBy(signature));
    }
  }

  private void callStatic(String method) {
    switch (method) {
      case "java.util.Objects.equals", "kotlin.jvm.internal.Intrinsics.areEqual" ->
          stack.push(agree("equals") ? TRUE : FALSE);
      case "java.lang.Double.compare", "java.lang.Float.compare" ->
          stack.push(agree("primitive") ? FALSE : NOT_ZERO);
      case "java.util.Arrays.equals" -> stack.push(agree("elements") ? TRUE : FALSE);
      case "java.util.Arrays.deepEquals" -> stack.push(agree("deep") ? TRUE : FALSE);
      case "kotlin.jvm.internal.Intrinsics.checkNotNull" -> {
        require(stack.pop().equals("constant")); // Its message.
        popOwner();
      }
      default -> throw new Unproven();
    }
  }

  private void pushField(String name) {
    require(fields.containsKey(name));
    stack.push(popOwner() + "." + name);
  }

  private String popOwner() {
    require(THIS.equals(stack.peek()) || THAT.equals(stack.peek()));
    return stack.pop();
  }

  /** Compares the two symbols on top: the objects themselves, or the same field of each. */
  private boolean agree(String comparison) {
    require(stack.size() >= 2);
    String first = stack.pop();
    String second = stack.pop();
    String suffix = first.substring(Math.min(first.length(), THIS.length()));
    require(List.of(first, second).containsAll(List.of(THIS + suffix, THAT + suffix)));
    if (suffix.isEmpty()) {
      require(comparison.equals("=="));
      return false;
    }
    // After one difference the answer must be settled, so that two cannot cancel out.
    String field = suffix.substring(1);
    require(!foundDifference && (field.equals(CLASS) || suits(comparison, field)));
    foundDifference = field.equals(differing);
    return !foundDifference;
  }

  /** Whether a comparison goes by the value of a field, and not by its identity. */
  private boolean suits(String comparison, String name) {
    Class<?> field = Objects.requireNonNull(fields.get(name));
    return switch (comparison) {
      case "==" -> field.isEnum();
      case "equals" -> !field.isArray();
      case "elements" -> field.isArray() && !field.getComponentType().isArray();
      case "deep" -> field.isArray();
      default -> field.isPrimitive();
    };
  }

  private static boolean isZero(String symbol) {
    require(List.of(FALSE, TRUE, NOT_ZERO).contains(symbol));
    return symbol.equals(FALSE);
  }

  private static void require(boolean condition) {
    if (!condition) {
      throw new Unproven();
    }
  }

  private static final class Unproven extends RuntimeException {
    Unproven() {
      super(null, null, false, false);
    }
  }
}
