package dev.statespace.spark.internal;

import dev.statespace.internal.explore.layers.Cursor;
import dev.statespace.internal.explore.layers.Decoder;
import dev.statespace.internal.explore.layers.Encoder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Serializable;
import java.util.function.Consumer;

/** Sorted states in one array of bytes, compressed as on disk. Spark never sees a single state. */
final class Block implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int BUFFER_BYTES = 1 << 10;

  private final int width;
  private final long states;
  private final byte[] bytes;

  private Block(int width, long states, byte[] bytes) {
    this.width = width;
    this.states = states;
    this.bytes = bytes;
  }

  static Block empty(int width) {
    return new Block(width, 0, new byte[0]);
  }

  static Block of(int width, Cursor states) {
    Builder builder = new Builder(width);
    states.drainTo(builder);
    return builder.build();
  }

  int width() {
    return width;
  }

  long states() {
    return states;
  }

  Cursor open() {
    return new Decoder(width, states, new ByteArrayInputStream(bytes), BUFFER_BYTES);
  }

  /** Takes states in ascending order. */
  static final class Builder implements Consumer<long[]> {
    private final int width;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Encoder encoder;

    Builder(int width) {
      this.width = width;
      this.encoder = new Encoder(width, bytes, BUFFER_BYTES);
    }

    @Override
    public void accept(long[] state) {
      encoder.accept(state);
    }

    Block build() {
      long states = encoder.finish();
      return new Block(width, states, bytes.toByteArray());
    }
  }
}
