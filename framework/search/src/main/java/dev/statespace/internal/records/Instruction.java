package dev.statespace.internal.records;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * One JVM instruction (chapter 6 of the JVM specification).
 *
 * @param at where it is in its method
 * @param opcode what it does; every load and every store of a local variable share one
 * @param operand the local variable, the constant or the place to jump to
 */
record Instruction(int at, int opcode, int operand) {

  static final int ICONST_0 = 3;
  static final int ICONST_1 = 4;
  static final int LDC = 18;
  static final int LOAD = 21;

  static final int STORE = 54;
  static final int DUP = 89;
  static final int IINC = 132;
  static final int LCMP = 148;
  static final int IFEQ = 153;
  static final int IFNE = 154;
  static final int IF_ICMPEQ = 159;
  static final int IF_ICMPNE = 160;
  static final int IF_ACMPEQ = 165;
  static final int IF_ACMPNE = 166;
  static final int GOTO = 167;
  static final int IRETURN = 172;
  static final int GETSTATIC = 178;
  static final int GETFIELD = 180;

  static final int INVOKEVIRTUAL = 182;
  static final int INVOKESTATIC = 184;
  static final int INVOKEINTERFACE = 185;
  static final int INVOKEDYNAMIC = 186;
  static final int CHECKCAST = 192;
  static final int INSTANCEOF = 193;
  static final int IFNULL = 198;
  static final int IFNONNULL = 199;

  private static final int TABLESWITCH = 170;
  private static final int LOOKUPSWITCH = 171;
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

  boolean loads(int variable) {
    return opcode == LOAD && operand == variable;
  }

  private static Instruction read(ByteBuffer code, int at) {
    boolean wide = unsigned(code, at) == WIDE;
    int opcode = unsigned(code, wide ? at + 1 : at);
    boolean load = opcode >= 21 && opcode <= 25;
    if (load || (opcode >= 54 && opcode <= 58) || opcode == IINC) {
      int variable = wide ? code.getChar(at + 2) : unsigned(code, at + 1);
      return new Instruction(at, load ? LOAD : opcode == IINC ? IINC : STORE, variable);
    }
    if (opcode >= 26 && opcode <= 45) { // iload_0 to aload_3
      return new Instruction(at, LOAD, (opcode - 26) % 4);
    }
    if (opcode >= 59 && opcode <= 78) { // istore_0 to astore_3
      return new Instruction(at, STORE, (opcode - 59) % 4);
    }
    return new Instruction(at, opcode, length(code, at) < 3 ? 0 : operand(code, at));
  }

  private static int operand(ByteBuffer code, int at) {
    int opcode = unsigned(code, at);
    boolean jumps = (opcode >= IFEQ && opcode <= GOTO) || opcode >= IFNULL;
    return jumps ? at + code.getShort(at + 1) : code.getChar(at + 1);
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
