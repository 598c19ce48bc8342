package dev.statespace.internal.records;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * One JVM instruction, told apart only as far as reading a record's code needs.
 *
 * @param kind what it does
 * @param operand the local variable or the constant that it names
 */
record Instruction(Kind kind, int operand) {
  enum Kind {
    LOAD,
    STORE,
    PUT_FIELD,
    INVOKE_DYNAMIC,
    RETURN_INT,
    OTHER
  }

  private static final int IINC = 132;
  private static final int TABLESWITCH = 170;
  private static final int LOOKUPSWITCH = 171;
  private static final int IRETURN = 172;
  private static final int PUTFIELD = 181;
  private static final int INVOKEDYNAMIC = 186;
  private static final int WIDE = 196;

  /** Each opcode's length in bytes, twenty to a line; 0 where it varies. */
  private static final String LENGTHS =
      "11111111111111112323"
          + "32222211111111111111"
          + "11111111111111222221"
          + "11111111111111111111"
          + "11111111111111111111"
          + "11111111111111111111"
          + "11111111111131111111"
          + "11111111111113333333"
          + "33333333320011111133"
          + "33333553231133110433"
          + "55";

  static List<Instruction> decode(byte[] bytes) {
    ByteBuffer code = ByteBuffer.wrap(bytes);
    List<Instruction> instructions = new ArrayList<>();
    for (int at = 0; at < bytes.length; at += length(code, at)) {
      instructions.add(read(code, at));
    }
    return instructions;
  }

  /**
   * Compares without the generated equals, whose first call costs a short run some milliseconds.
   */
  boolean is(Kind kind, int operand) {
    return this.kind == kind && this.operand == operand;
  }

  private static Instruction read(ByteBuffer code, int at) {
    boolean wide = unsigned(code, at) == WIDE;
    int opcode = unsigned(code, wide ? at + 1 : at);
    boolean load = opcode >= 21 && opcode <= 25;
    if (load || (opcode >= 54 && opcode <= 58) || opcode == IINC) {
      int variable = wide ? code.getChar(at + 2) : unsigned(code, at + 1);
      return new Instruction(load ? Kind.LOAD : Kind.STORE, variable);
    }
    if (opcode >= 26 && opcode <= 45) { // iload_0 to aload_3
      return new Instruction(Kind.LOAD, (opcode - 26) % 4);
    }
    if (opcode >= 59 && opcode <= 78) { // istore_0 to astore_3
      return new Instruction(Kind.STORE, (opcode - 59) % 4);
    }
    return switch (opcode) {
      case PUTFIELD -> new Instruction(Kind.PUT_FIELD, code.getChar(at + 1));
      case INVOKEDYNAMIC -> new Instruction(Kind.INVOKE_DYNAMIC, code.getChar(at + 1));
      case IRETURN -> new Instruction(Kind.RETURN_INT, 0);
      default -> new Instruction(Kind.OTHER, 0);
    };
  }

  private static int length(ByteBuffer code, int at) {
    int opcode = unsigned(code, at);
    int table = (at + 4) & ~3;
    return switch (opcode) {
      case TABLESWITCH -> table - at + 16 + 4 * (code.getInt(table + 8) - code.getInt(table + 4));
      case LOOKUPSWITCH -> table - at + 8 + 8 * code.getInt(table + 4);
      case WIDE -> unsigned(code, at + 1) == IINC ? 6 : 4;
      default -> LENGTHS.charAt(opcode) - '0';
    };
  }

  private static int unsigned(ByteBuffer code, int at) {
    return Byte.toUnsignedInt(code.get(at));
  }
}
