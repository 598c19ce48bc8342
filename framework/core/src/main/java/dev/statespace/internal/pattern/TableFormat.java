package dev.statespace.internal.pattern;

import dev.statespace.packed.DenseProblem;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;

/**
 * A table's file, big-endian: the letters {@code SSPD}, the version, the rules' key, whether the
 * table is dense, the number of entries, the entries, and the CRC-32C of all that. A dense entry is
 * one byte; any other is a state and its cost.
 */
final class TableFormat {
  static final int VERSION = 1;

  private static final int MAGIC = 0x53535044;

  /** A file's stream copies each read or write through a native buffer of that size. */
  private static final int PIECE = 1 << 20;

  private TableFormat() {}

  static void write(OutputStream file, long key, Distances table) throws IOException {
    CRC32C checksum = new CRC32C();
    DataOutputStream out =
        new DataOutputStream(new CheckedOutputStream(new BufferedOutputStream(file), checksum));
    out.writeInt(MAGIC);
    out.writeInt(VERSION);
    out.writeLong(key);
    out.writeBoolean(table instanceof ByteDistances);
    if (table instanceof ByteDistances dense) {
      out.writeInt(dense.bytes.length);
      for (long at = 0; at < dense.bytes.length; at += PIECE) {
        out.write(dense.bytes, (int) at, (int) Math.min(PIECE, dense.bytes.length - at));
      }
    } else if (table instanceof HashedDistances hashed) {
      out.writeInt(hashed.size());
      for (int slot = 0; slot < hashed.slots(); slot++) {
        if (hashed.isUsed(slot)) {
          out.writeLong(hashed.stateIn(slot));
          out.writeDouble(hashed.of(hashed.stateIn(slot)));
        }
      }
    }
    out.writeInt((int) checksum.getValue());
    out.flush();
  }

  /**
   * Reads a table.
   *
   * @throws IOException if the file is damaged, of another version, or for other rules
   */
  static Distances read(InputStream file, long key, Abstraction abstraction) throws IOException {
    CRC32C checksum = new CRC32C();
    DataInputStream in =
        new DataInputStream(new CheckedInputStream(new BufferedInputStream(file), checksum));
    require(in.readInt() == MAGIC && in.readInt() == VERSION, "another format");
    require(in.readLong() == key, "other rules");
    Distances table = in.readBoolean() ? readBytes(in, abstraction) : readHashed(in);
    int expected = (int) checksum.getValue();
    require(in.readInt() == expected && in.read() < 0, "a wrong checksum");
    return table;
  }

  private static Distances readBytes(DataInputStream in, Abstraction abstraction)
      throws IOException {
    int size = in.readInt();
    Optional<DenseProblem> dense = abstraction.dense();
    require(dense.isPresent() && dense.get().indexSize() == size, "another size");
    byte[] bytes = new byte[size];
    for (long at = 0; at < size; at += PIECE) {
      in.readFully(bytes, (int) at, (int) Math.min(PIECE, size - at));
    }
    return new ByteDistances(dense.orElseThrow(), bytes);
  }

  private static Distances readHashed(DataInputStream in) throws IOException {
    HashedDistances table = new HashedDistances();
    for (int left = in.readInt(); left > 0; left--) {
      table.lower(in.readLong(), in.readDouble());
    }
    return table;
  }

  private static void require(boolean condition, String otherwise) throws IOException {
    if (!condition) {
      throw new IOException("the table's file has " + otherwise);
    }
  }
}
