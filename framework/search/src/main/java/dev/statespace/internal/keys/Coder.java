package dev.statespace.internal.keys;

import dev.statespace.internal.keys.Dictionaries.Dictionary;
import dev.statespace.internal.records.Records;
import dev.statespace.internal.store.ValueRegistry;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Makes one thread's keys: a state's components side by side, each as itself or as a code from the
 * {@link Dictionaries}. A state that does not fit goes to a dictionary whole.
 */
final class Coder implements FieldCodes, KeyWriter.PartNumbers {
  /** No state has this key. */
  static final long ABSENT = -1;

  /** Marks the key of a state that did not fit. */
  private static final long WHOLE = Long.MIN_VALUE;

  private static final long NO_CODE = -1;

  private final Dictionaries dictionaries;
  private final Packer packer;
  private final KeyWriter writer = new KeyWriter(this);
  private final long[] number = new long[1];

  /** Two for each dictionary, since a move leaves most parts of a state the very same objects. */
  private final @Nullable Object[] recentValues;

  private final long[] recentCodes;
  private final long[] lastNumbers;
  private final int[] lastIds;
  private final CostlyParts costly = new CostlyParts();

  /** Whether a new value is stored. If not, it is noted as {@link #unknown}. */
  private final boolean learns;

  private boolean unknown;

  Coder(Dictionaries dictionaries, boolean learns) {
    this.dictionaries = dictionaries;
    this.learns = learns;
    packer = dictionaries.packer;
    recentValues = new Object[2 * dictionaries.parts];
    recentCodes = new long[recentValues.length];
    lastNumbers = new long[dictionaries.whole];
    lastIds = new int[dictionaries.whole];
    forget();
  }

  /** The key that a state and all its equals have; {@link #ABSENT} only if it may not learn. */
  long keyOf(Object state) {
    long bits = packer.pack(state, this);
    // The keys lie above the numbers of the first states.
    long key = bits + FirstStates.MOST;
    if (bits < 0 || key < 0) {
      key = WHOLE | codeOf(dictionaries.whole, state);
    }
    if (unknown) {
      unknown = false;
      return ABSENT;
    }
    return key;
  }

  /** Whether a state fits the layout. */
  boolean fits(Object state) {
    return packer.pack(state, this) >= 0;
  }

  /** Forgets the codes that it has seen, which may be about to mean other values. */
  void forget() {
    Arrays.fill(recentValues, null);
    Arrays.fill(lastIds, -1);
    costly.clear();
    writer.forget();
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  public long codeOf(int index, @Nullable Object value) {
    int first = 2 * index;
    if (value != null && value == recentValues[first]) {
      return recentCodes[first];
    }
    boolean again = value != null && value == recentValues[first + 1];
    long code = again ? recentCodes[first + 1] : costly.codeOf(value, index);
    code = code != CostlyParts.NONE ? code : lookUp(index, value);
    if (!unknown) {
      // Only a value that comes twice takes the first place, so new ones do not crowd it out.
      int place = again ? first : first + 1;
      recentValues[place] = value;
      recentCodes[place] = code;
    }
    return code;
  }

  @Override
  public int idOf(int index, long value) {
    return value == lastNumbers[index] && lastIds[index] >= 0
        ? lastIds[index]
        : lookUpNumber(index, value);
  }

  private int lookUpNumber(int index, long value) {
    number[0] = value;
    int id = idOfRow(index, number, 1);
    lastNumbers[index] = value;
    lastIds[index] = unknown ? -1 : id;
    return id;
  }

  @Override
  public int numberOf(Object part, long hash) {
    return idOfObject(dictionaries.parts, part, hash);
  }

  @Override
  public int numberOf(long[] words, int length) {
    return idOfRow(dictionaries.parts, words, length);
  }

  @Override
  public boolean isCertain() {
    return !unknown;
  }

  private long lookUp(int index, @Nullable Object value) {
    Dictionary dictionary = dictionaries.get(index);
    if (!dictionary.sampled && !sample(dictionary, value)) {
      return noted(-1);
    }
    if ((value == null || !dictionary.keepsObjects) && writer.write(value, dictionary.declared)) {
      return codeOfBytes(index, dictionary, writer.bytes);
    }
    if (value == null || dictionary.declared.isArray()) {
      return NO_CODE; // An array's own equals is not the one that its state uses.
    }
    long code = fitting(dictionary, idOfObject(index, value, Records.hash(value)));
    // Only a part of a state can be shared with others.
    if (!unknown && dictionaries.whole > 1 && index < dictionaries.whole) {
      costly.add(value, index, code);
    }
    return code;
  }

  private long codeOfBytes(int index, Dictionary dictionary, KeyBytes bytes) {
    ShortCodes shortCodes = dictionary.shortCodes;
    long code = shortCodes == null ? ShortCodes.NONE : shortCodes.find(bytes);
    if (code == ShortCodes.NONE && shortCodes != null && learns) {
      code = shortCodes.learn(bytes);
    }
    return code != ShortCodes.NONE
        ? 1L << (dictionary.width - 1) | code
        : fitting(dictionary, idOfRow(index, bytes.wordsFrom(0), bytes.wordCountFrom(0)));
  }

  /** An id must leave clear the bit that marks a short code. */
  private static long fitting(Dictionary dictionary, long id) {
    return dictionary.shortCodes != null && id >>> (dictionary.width - 1) != 0 ? NO_CODE : id;
  }

  private boolean sample(Dictionary dictionary, @Nullable Object value) {
    if (learns) {
      boolean written = writer.write(value, dictionary.declared);
      dictionary.keepsObjects = !written && !dictionary.declared.isArray();
      if (written && ShortCodes.suits(writer.bytes, dictionary.width)) {
        dictionary.shortCodes = new ShortCodes(dictionary.width - 1);
      }
      dictionary.sampled = true;
    }
    return learns;
  }

  private int idOfRow(int index, long[] words, int length) {
    ValueRegistry registry = dictionaries.get(index).registry;
    int before = registry.size();
    return counted(index, before, registry.idOf(words, length, learns));
  }

  private int idOfObject(int index, Object value, long hash) {
    ValueRegistry registry = dictionaries.get(index).registry;
    int before = registry.size();
    return counted(index, before, registry.idOf(value, (int) hash, learns));
  }

  private int counted(int index, int sizeBefore, int id) {
    if (id == sizeBefore) {
      dictionaries.noteAdded(index);
    }
    return noted(id);
  }

  private int noted(int id) {
    if (id < 0) {
      unknown = true;
    }
    return Math.max(0, id);
  }
}
