package dev.statespace.internal.records;

import dev.statespace.internal.Hashing;
import dev.statespace.internal.store.ValueRegistry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Codes for the values of one field, each value stored once however many states share it. A short
 * value is its own code, a longer one is stored as bytes, and only one that {@link Codec} cannot
 * write is kept as an object.
 */
final class Dictionary {
  /** A larger value probably shares most of itself with others, which bytes would not. */
  static final int MOST_BYTES = 1024;

  private static final long NONE = -1;
  private static final int ALWAYS_AUDITED = 256;
  private static final int AUDIT_PERIOD = 64;
  private static final int ORIGINAL_BYTES = 64;
  private static final int RECENT_BITS = 9;

  private final Interner interner;
  private final int index;
  private final Class<?> declared;
  private final int width;
  private @Nullable ValueRegistry registry;
  private @Nullable Codec codec;
  private @Nullable ShortCodes shortCodes;
  private boolean sampled;
  private boolean keepsObjects;
  private final long[] number = new long[1];

  /** By code: the values whose bytes say what they equal, but not of which classes they are. */
  private final Map<Long, Object> originals = new HashMap<>();

  /**
   * What was last written, by a hash of its code, since a new state is soon tested or estimated.
   */
  private @Nullable Object[] recentValues = {};

  private long[] recentCodes = {};

  /** What was last read, since a move leaves most of a state as it was. */
  private long lastCode = NONE;

  private @Nullable Object lastValue;
  private long lastNumber;
  private long reads;

  Dictionary(Interner interner, int index, Class<?> declared, int width) {
    this.interner = interner;
    this.index = index;
    this.declared = declared;
    this.width = width;
  }

  int idOf(long value) {
    if (value == lastNumber && lastCode != NONE) {
      return (int) lastCode;
    }
    number[0] = value;
    int before = registry().size();
    return noted(before, registry().intern(number, 1));
  }

  long numberOf(int id) {
    lastCode = id;
    lastNumber = registry().word(id, 0);
    return lastNumber;
  }

  /** A value's code, which may be too large for the field. */
  @SuppressWarnings("ReferenceEquality")
  long codeOf(@Nullable Object value) {
    if (value == lastValue && lastCode != NONE) {
      return lastCode;
    }
    long code = lookUp(value);
    if (!keepsObjects) {
      int slot = recentSlot(code);
      recentCodes[slot] = code;
      recentValues[slot] = value;
    }
    return code;
  }

  @Nullable Object valueOf(long code) {
    // At first even a value that is read again is audited, since a second change may undo the
    // first.
    if (reads < ALWAYS_AUDITED || (code != lastCode && reads % AUDIT_PERIOD == 0)) {
      auditLast();
    }
    reads += reads < ALWAYS_AUDITED || code != lastCode ? 1 : 0;
    if (code != lastCode) {
      lastValue = read(code);
      lastCode = code;
    }
    return lastValue;
  }

  /** Takes back the newest id. */
  void releaseOne() {
    int id = registry().size() - 1;
    registry().release(id);
    if (!originals.isEmpty() && originals.remove((long) id) != null) {
      interner.budget().charge(-ORIGINAL_BYTES);
    }
    lastCode = NONE;
  }

  /** Tells the interner of any value that is no longer what it was stored as. */
  void audit() {
    auditLast();
    for (Map.Entry<Long, Object> original : List.copyOf(originals.entrySet())) {
      if (lookUp(original.getValue()) != original.getKey()) {
        interner.noteChanged(original.getValue());
        return;
      }
    }
    for (int id = 0; registry != null && id < registry.size(); id++) {
      Object kept = registry.object(id);
      if (kept != null && lookUp(kept) != id) {
        interner.noteChanged(kept);
        return;
      }
    }
  }

  private void auditLast() {
    if (lastCode != NONE && lastValue != null && lookUp(lastValue) != lastCode) {
      interner.noteChanged(lastValue);
    }
  }

  private long lookUp(@Nullable Object value) {
    Codec codec = codec();
    if (!sampled) {
      adaptTo(value, codec);
    }
    if ((value == null || !keepsObjects) && codec.write(value, declared)) {
      long code = codeOfBytes(codec.bytes);
      if (codec.losesClass()
          && code != NONE
          && originals.putIfAbsent(code, Objects.requireNonNull(value)) == null) {
        interner.budget().charge(ORIGINAL_BYTES);
      }
      return code;
    }
    if (value == null || declared.isArray()) {
      return NONE; // An array's own equals is not the one that its state uses.
    }
    int before = registry().size();
    return fitting(noted(before, registry().intern(value, (int) Hashers.hash(value))));
  }

  private long codeOfBytes(Bytes bytes) {
    long code = shortCodes == null ? ShortCodes.NONE : shortCodes.codeOf(bytes);
    if (code != ShortCodes.NONE) {
      return 1L << (width - 1) | code;
    }
    int before = registry().size();
    return fitting(noted(before, registry().intern(bytes.words(), bytes.wordCount())));
  }

  /** The first value is the start's, which the others are likely to resemble. */
  private void adaptTo(@Nullable Object sample, Codec codec) {
    sampled = true;
    boolean written = !interner.keepsObjects() && codec.write(sample, declared);
    keepsObjects = !declared.isArray() && (!written || codec.losesClass());
    if (keepsObjects) {
      return;
    }
    recentValues = new Object[1 << RECENT_BITS];
    recentCodes = new long[recentValues.length];
    if (written && ShortCodes.suits(codec.bytes, width)) {
      shortCodes = new ShortCodes(width - 1);
    }
  }

  private @Nullable Object read(long code) {
    Object original = originals.isEmpty() ? null : originals.get(code);
    if (original != null) {
      return original;
    }
    int slot = recentSlot(code);
    if (!keepsObjects && recentCodes[slot] == code && recentValues[slot] != null) {
      return recentValues[slot];
    }
    Codec codec = codec();
    if (shortCodes != null && code >>> (width - 1) != 0) {
      shortCodes.read(code, codec.bytes);
      return codec.read(declared);
    }
    int id = (int) code;
    Object kept = registry().object(id);
    if (kept != null) {
      return kept;
    }
    int length = registry().length(id);
    for (int i = 0; i < length; i++) {
      codec.bytes.setWord(i, registry().word(id, i));
    }
    return codec.read(declared);
  }

  private static int recentSlot(long code) {
    return (int) ((code * Hashing.GOLDEN_RATIO) >>> (Long.SIZE - RECENT_BITS));
  }

  /** An id must leave clear the bit that marks a short code. */
  private long fitting(long id) {
    return shortCodes != null && id >>> (width - 1) != 0 ? NONE : id;
  }

  private int noted(int sizeBefore, int id) {
    if (id == sizeBefore) {
      interner.noteAdded(index);
    }
    return id;
  }

  private Codec codec() {
    if (codec == null) {
      codec = new Codec(MOST_BYTES);
    }
    return codec;
  }

  private ValueRegistry registry() {
    if (registry == null) {
      registry = new ValueRegistry(interner.budget());
    }
    return registry;
  }
}
