package dev.statespace.internal.records;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The methods' code in a class file (chapter 4 of the JVM specification), and the names it uses.
 */
final class ClassFile {
  private final String[] texts;
  private final int[] lastLinks;
  private final int[] firstLinks;
  private final Map<String, byte[]> code = new HashMap<>();

  private ClassFile(DataInputStream in) throws IOException {
    in.skipNBytes(8); // The magic number and the version.
    int constants = in.readUnsignedShort();
    texts = new String[constants];
    firstLinks = new int[constants];
    lastLinks = new int[constants];
    readConstants(in);
    in.skipNBytes(6); // The flags, the class and its parent.
    in.skipNBytes(2L * in.readUnsignedShort()); // The interfaces.
    readMembers(in); // The fields.
    readMembers(in); // The methods.
  }

  /** The class's file, if its loader has it and it can be understood. */
  static Optional<ClassFile> of(Class<?> type) {
    try {
      return Optional.of(new ClassFile(new DataInputStream(new ByteArrayInputStream(bytes(type)))));
    } catch (IOException | IndexOutOfBoundsException unreadable) {
      return Optional.empty();
    }
  }

  static byte[] bytes(Class<?> type) throws IOException {
    String name = "/" + type.getName().replace('.', '/') + ".class";
    try (InputStream in = type.getResourceAsStream(name)) {
      if (in == null) {
        throw new IOException(name + " is not among its loader's resources");
      }
      return in.readAllBytes();
    }
  }

  /** The instructions of a method, given its name and descriptor; none if it is not declared. */
  List<Instruction> code(String signature) {
    return Instruction.decode(code.getOrDefault(signature, new byte[0]));
  }

  /** The name of the field, the method or the dynamic call site that a constant refers to. */
  String memberName(int constant) {
    return texts[firstLinks[lastLinks[constant]]];
  }

  /** The name and the descriptor of the method that a constant refers to. */
  String signature(int constant) {
    return memberName(constant) + texts[lastLinks[lastLinks[constant]]];
  }

  /** The class that has the field or the method that a constant refers to. */
  String owner(int constant) {
    return className(firstLinks[constant]);
  }

  /** The class that a constant refers to, as {@link Class#getName} writes it. */
  String className(int constant) {
    return texts[firstLinks[constant]].replace('/', '.');
  }

  /** The field that a method returns, if that is all it does; otherwise the empty string. */
  String fieldReturnedBy(String signature) {
    List<Instruction> body = code(signature);
    boolean gets =
        body.size() == 3 && body.get(0).loads(0) && body.get(1).opcode() == Instruction.GETFIELD;
    return gets ? memberName(body.get(1).operand()) : "";
  }

  /** Such a method is one dynamic call into ObjectMethods, which no source code gives. */
  boolean isGeneratedForRecord(String signature) {
    List<Instruction> body = code(signature);
    if (body.size() < 3 || body.size() > 4) {
      return false;
    }
    Instruction call = body.get(body.size() - 2);
    return call.opcode() == Instruction.INVOKEDYNAMIC
        && signature.startsWith(memberName(call.operand()) + "(")
        && Arrays.asList(texts).contains("java/lang/runtime/ObjectMethods");
  }

  private void readConstants(DataInputStream in) throws IOException {
    for (int i = 1; i < texts.length; i++) {
      int tag = in.readUnsignedByte();
      switch (tag) {
        case 1 -> texts[i] = in.readUTF();
        case 7, 8, 16, 19, 20 -> firstLinks[i] = in.readUnsignedShort();
        case 15 -> in.skipNBytes(3);
        case 3, 4 -> in.skipNBytes(4);
        case 5, 6 -> {
          in.skipNBytes(8);
          i++; // A long or a double takes two entries.
        }
        case 9, 10, 11, 12, 17, 18 -> {
          firstLinks[i] = in.readUnsignedShort();
          lastLinks[i] = in.readUnsignedShort();
        }
        default -> throw new IOException("unknown kind of constant: " + tag);
      }
    }
  }

  private void readMembers(DataInputStream in) throws IOException {
    for (int members = in.readUnsignedShort(); members > 0; members--) {
      in.skipNBytes(2); // The flags.
      String signature = texts[in.readUnsignedShort()] + texts[in.readUnsignedShort()];

      for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
        String attribute = texts[in.readUnsignedShort()];
        int left = in.readInt();
        if ("Code".equals(attribute)) {
          in.skipNBytes(4); // The sizes of the stack and the locals.
          byte[] instructions = in.readNBytes(in.readInt());
          code.put(signature, instructions);
          left -= 8 + instructions.length;
        }
        in.skipNBytes(left);
      }
    }
  }
}
