package dev.statespace.internal.pattern;

import dev.statespace.packed.DenseProblem;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;

/**
 * A table's file, big-endian: the letters {@code SSPD}, the version, the identity's key, whether
 * the table is dense, the number of entries, the entries, and the CRC-32C of all that. A dense
 * entry is one byte; any other is a state and its cost.
 */
final class TableFormat {
  static final int VERSION = 1;

  private static final int MAGIC = 0x53535044;
  private static final int HEADER_BYTES = 21;

  /** A file's stream copies each write through a native buffer of that size. */
  private static final int PIECE = 1 << 20;

  private TableFormat() {}

  /** Writes a table that was just built. */
  static void write(OutputStream file, long key, GoalDistances table) throws IOException {
    CRC32C checksum = new CRC32C();
    DataOutputStream out =
        new DataOutputStream(new CheckedOutputStream(new BufferedOutputStream(file), checksum));
    out.writeInt(MAGIC);
    out.writeInt(VERSION);
    out.writeLong(key);
    out.writeBoolean(table instanceof ByteDistances);
    if (table instanceof ByteDistances dense) {
      byte[] bytes = dense.entries().array();
      out.writeInt(bytes.length);
      for (long at = 0; at < bytes.length; at += PIECE) {
        out.write(bytes, (int) at, (int) Math.min(PIECE, bytes.length - at));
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
   * Opens a table. A dense one stays in its file, mapped, so processes share one copy of it.
   *
   * @throws IOException if the file is damaged, of another version, or for other rules
   */
  static GoalDistances read(Path file, long key, Abstraction abstraction, Monitor monitor)
      throws IOException {
    ByteBuffer in;
    try (FileChannel channel = FileChannel.open(file)) {
      long length = channel.size();
      require(length >= HEADER_BYTES + Integer.BYTES && length <= Integer.MAX_VALUE, "no table");
      in = channel.map(FileChannel.MapMode.READ_ONLY, 0, length);
    }
    require(in.getInt() == MAGIC && in.getInt() == VERSION, "another format");
    require(in.getLong() == key, "other rules");
    int end = in.limit() - Integer.BYTES;
    CRC32C checksum = new CRC32C();
    checksum.update(in.slice(0, end));
    require(in.getInt(end) == (int) checksum.getValue(), "a wrong checksum");
    boolean isDense = in.get() != 0;
    long size = in.getInt();
    require(end - HEADER_BYTES == (isDense ? size : size * 2 * Long.BYTES), "another length");
    monitor.require(isDense ? size : size * HashedDistances.PEAK_BYTES_A_STATE);
    if (isDense) {
      Optional<DenseProblem> dense = abstraction.dense();
      require(dense.isPresent() && dense.get().indexSize() == size, "another size");
      return new ByteDistances(dense.orElseThrow(), in.slice(HEADER_BYTES, (int) size));
    }
    HashedDistances table = new HashedDistances();
    while (in.position() < end) {
      table.lower(in.getLong(), in.getDouble());
    }
    return table;
  }

  private static void require(boolean condition, String otherwise) throws IOException {
    if (!condition) {
      throw new IOException("the table's file has " + otherwise);
    }
  }
}
