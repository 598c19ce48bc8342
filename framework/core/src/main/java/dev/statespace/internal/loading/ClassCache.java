package dev.statespace.internal.loading;

import dev.statespace.internal.files.WholeFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.CRC32;

/**
 * Compiled classes on disk. An entry is a format version, the classes and a checksum. One that is
 * missing, damaged or cannot be written only costs a compilation.
 */
final class ClassCache {
  private static final int VERSION = 1;

  private final Path folder;

  ClassCache(Path folder) {
    this.folder = folder;
  }

  Optional<Map<String, byte[]>> read(String key) {
    try {
      byte[] entry = Files.readAllBytes(fileOf(key));
      int end = entry.length - Integer.BYTES;
      if (end < 0 || ByteBuffer.wrap(entry).getInt(end) != checksum(entry, end)) {
        return Optional.empty();
      }
      DataInputStream in = new DataInputStream(new ByteArrayInputStream(entry, 0, end));
      if (in.readInt() != VERSION) {
        return Optional.empty();
      }
      Map<String, byte[]> classes = new TreeMap<>();
      while (in.available() > 0) {
        classes.put(in.readUTF(), in.readNBytes(in.readInt()));
      }
      return Optional.of(classes);
    } catch (IOException missing) {
      return Optional.empty();
    }
  }

  /** Returns whether the entry was stored. */
  boolean write(String key, Map<String, byte[]> classes) {
    try {
      WholeFile.write(fileOf(key), out -> out.write(encode(classes)));
      return true;
    } catch (IOException unwritable) {
      return false;
    }
  }

  private static byte[] encode(Map<String, byte[]> classes) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeInt(VERSION);
    for (Map.Entry<String, byte[]> type : classes.entrySet()) {
      out.writeUTF(type.getKey());
      out.writeInt(type.getValue().length);
      out.write(type.getValue());
    }
    out.writeInt(checksum(bytes.toByteArray(), bytes.size()));
    return bytes.toByteArray();
  }

  private Path fileOf(String key) {
    return folder.resolve(key + ".classes");
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
