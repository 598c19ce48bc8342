package dev.statespace.internal.explore.disk;

import dev.statespace.internal.explore.layers.Cursor;
import dev.statespace.internal.explore.layers.Decoder;
import dev.statespace.internal.explore.layers.Encoder;
import dev.statespace.internal.explore.layers.Layer;
import dev.statespace.internal.explore.layers.Watch;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;

/**
 * Writes and reads the files of a work folder.
 *
 * <p>A file is big-endian. It has a header ({@code SSLY}, the format's version, the search's key in
 * 8 bytes, the depth and the width), the {@link Encoder}'s bytes, the three counts of a {@link
 * Layer} in 8 bytes each, and a CRC-32C of all those. Numbers of no stated size take 4 bytes. A
 * layer gets its name only when it is whole. Nothing is forced to the disk: after a power cut the
 * checksum finds a torn layer, which is then made again.
 */
final class StateFiles {
  private static final int MARK = 0x53534C59;
  private static final int HEADER_BYTES = 4 * Integer.BYTES + Long.BYTES;
  private static final int COUNTS_BYTES = 3 * Long.BYTES;
  private static final int NO_DEPTH = -1;

  /** Creates a file. */
  @FunctionalInterface
  interface Disk {
    OutputStream create(Path file) throws IOException;
  }

  /** A layer's file with its counts. */
  record Checkpoint(StateFile file, Layer layer) {}

  private final WorkFolder folder;
  private final Disk disk;
  private final Watch watch;
  private final int bufferBytes;
  private final AtomicLong bytes = new AtomicLong();
  private final AtomicLong peakBytes = new AtomicLong();

  /** States grow longer as a search goes on, so an older file's are padded to this when read. */
  private int leastWidth;

  StateFiles(WorkFolder folder, Disk disk, Watch watch, int bufferBytes) {
    this.folder = folder;
    this.disk = disk;
    this.watch = watch;
    this.bufferBytes = bufferBytes;
  }

  void padTo(int width) {
    leastWidth = width;
  }

  /** The words in each state that {@link #open} gives. */
  int widthOf(StateFile file) {
    return Math.max(leastWidth, file.width());
  }

  /** Writes a cursor's states, and closes it. */
  StateFile writeTemporary(Cursor states, int width) {
    return write(states, width, NO_DEPTH, 0, 0);
  }

  /** Writes a cursor's states as the layer at a depth, and closes it. */
  Checkpoint writeLayer(Cursor states, int width, int depth, long moves, long goals) {
    StateFile whole = write(states, width, depth, moves, goals);
    try {
      Path path = Files.move(whole.path(), folder.layer(depth), StandardCopyOption.ATOMIC_MOVE);
      return new Checkpoint(
          new StateFile(path, width, whole.states(), whole.bytes(), false),
          new Layer(whole.states(), moves, goals));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** The layer that an earlier run wrote, unless it is missing or damaged. */
  Optional<Checkpoint> findLayer(int depth) {
    Path path = folder.layer(depth);
    long length = path.toFile().length();
    long body = length - HEADER_BYTES - COUNTS_BYTES - Integer.BYTES;
    if (body < 0) {
      return Optional.empty();
    }
    CRC32C checksum = new CRC32C();
    try (InputStream in = new CheckedInputStream(new FileInputStream(path.toFile()), checksum)) {
      byte[] header = in.readNBytes(HEADER_BYTES);
      int width = ByteBuffer.wrap(header).getInt(HEADER_BYTES - Integer.BYTES);
      boolean sameHeader = Arrays.equals(header, header(width, depth));
      readPast(in, body);
      ByteBuffer counts = ByteBuffer.wrap(in.readNBytes(COUNTS_BYTES));
      byte[] computed = bytesOf(checksum);
      if (!sameHeader || !Arrays.equals(computed, in.readAllBytes())) {
        return Optional.empty();
      }
      Layer layer = new Layer(counts.getLong(), counts.getLong(), counts.getLong());
      count(length);
      return Optional.of(
          new Checkpoint(new StateFile(path, width, layer.states(), length, false), layer));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  Cursor open(StateFile file) {
    try {
      // Unlike a channel, this stream survives an interrupt, so a partial report can be read.
      InputStream in = new FileInputStream(file.path().toFile());
      in.skipNBytes(HEADER_BYTES);
      return new Decoder(
          file.width(),
          widthOf(file),
          file.states(),
          in,
          (int) Math.min(bufferBytes, file.bytes()));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Deletes a file if it is temporary. */
  void discard(StateFile file) {
    if (file.temporary()) {
      try {
        Files.delete(file.path());
        count(-file.bytes());
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
    }
  }

  long peakBytes() {
    return peakBytes.get();
  }

  private StateFile write(Cursor states, int width, int depth, long moves, long goals) {
    Path path = folder.newTemporary();
    CRC32C checksum = new CRC32C();
    long count = 0;
    try (states;
        OutputStream out = new CheckedOutputStream(disk.create(path), checksum)) {
      out.write(header(width, depth));
      Encoder encoder = new Encoder(width, out, bufferBytes);
      while (states.next()) {
        watch.checkAt(++count);
        encoder.accept(states.state());
      }
      ByteBuffer counts = ByteBuffer.allocate(COUNTS_BYTES);
      out.write(counts.putLong(encoder.finish()).putLong(moves).putLong(goals).array());
      out.write(bytesOf(checksum));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    long length = path.toFile().length();
    count(length);
    return new StateFile(path, width, count, length, true);
  }

  private byte[] header(int width, int depth) {
    ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).putInt(MARK);
    header.putInt(folder.version()).putLong(folder.key()).putInt(depth).putInt(width);
    return header.array();
  }

  private static byte[] bytesOf(CRC32C checksum) {
    return ByteBuffer.allocate(Integer.BYTES).putInt((int) checksum.getValue()).array();
  }

  private void readPast(InputStream in, long length) throws IOException {
    byte[] buffer = new byte[bufferBytes];
    for (long left = length; left > 0; left -= buffer.length) {
      watch.check();
      in.readNBytes(buffer, 0, (int) Math.min(left, buffer.length));
    }
  }

  private void count(long change) {
    peakBytes.accumulateAndGet(bytes.addAndGet(change), Math::max);
  }
}
