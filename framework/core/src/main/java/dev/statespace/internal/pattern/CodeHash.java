package dev.statespace.internal.pattern;

import dev.statespace.internal.Hashing;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A hash of some classes' files and of all that they refer to, short of the JDK and our own API.
 */
final class CodeHash {
  private static final Set<String> API_PACKAGES =
      Set.of(
          "dev/statespace/",
          "dev/statespace/packed/",
          "dev/statespace/pattern/",
          "dev/statespace/plugin/",
          "dev/statespace/text/");

  private final Set<String> seen = new HashSet<>();
  private long value;

  long value() {
    return value;
  }

  void add(Class<?> type) throws Unreadable {
    // A lambda has no file; its code is in the class that wrote it.
    Class<?> owner = type.isHidden() ? type.getNestHost() : type;
    String name = owner.getName().replace('.', '/');
    ClassLoader loader = owner.getClassLoader();
    if (loader == null || !seen.add(name)) {
      return;
    }
    Deque<String> pending = new ArrayDeque<>();
    try {
      if (!addFile(loader, name, pending)) {
        throw new Unreadable(owner);
      }
      while (!pending.isEmpty()) {
        addFile(loader, pending.remove(), pending);
      }
    } catch (IOException e) {
      throw new Unreadable(owner, e);
    }
  }

  static long of(byte[] bytes) {
    ByteBuffer words = ByteBuffer.wrap(bytes);
    long hash = bytes.length;
    while (words.hasRemaining()) {
      hash = Hashing.of(hash + (words.remaining() >= Long.BYTES ? words.getLong() : words.get()));
    }
    return hash;
  }

  private boolean addFile(ClassLoader loader, String name, Deque<String> pending)
      throws IOException {
    try (InputStream file = loader.getResourceAsStream(name + ".class")) {
      if (file == null) {
        return false;
      }
      byte[] bytes = file.readAllBytes();
      value += of(bytes);
      for (String used : classesUsedBy(bytes)) {
        if (mayHoldRules(used) && seen.add(used)) {
          pending.add(used);
        }
      }
      return true;
    }
  }

  private static boolean mayHoldRules(String name) {
    return !API_PACKAGES.contains(name.substring(0, name.lastIndexOf('/') + 1))
        && Stream.of("[", "java/", "javax/", "jdk/", "sun/").noneMatch(name::startsWith);
  }

  /** Reads the constant pool; the tags are those of the JVM specification, section 4.4. */
  private static List<String> classesUsedBy(byte[] classFile) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(classFile));
    in.skipNBytes(8);
    String[] texts = new String[in.readUnsignedShort()];
    List<Integer> names = new ArrayList<>();
    int entry = 1;
    while (entry < texts.length) {
      int tag = in.readUnsignedByte();
      switch (tag) {
        case 1 -> texts[entry] = in.readUTF();
        case 7 -> names.add(in.readUnsignedShort());
        case 8, 16, 19, 20 -> in.skipNBytes(2);
        case 15 -> in.skipNBytes(3);
        case 3, 4, 9, 10, 11, 12, 17, 18 -> in.skipNBytes(4);
        case 5, 6 -> in.skipNBytes(8);
        default -> throw new IOException("unknown kind of constant: " + tag);
      }
      entry += tag == 5 || tag == 6 ? 2 : 1;
    }
    return names.stream().map(index -> texts[index]).toList();
  }
}
