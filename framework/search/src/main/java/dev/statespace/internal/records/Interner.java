package dev.statespace.internal.records;

import dev.statespace.internal.Hashing;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.store.ByteColumn;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Gives each distinct state a {@code long} handle: its components side by side, each as itself or
 * as a code from a {@link Dictionary}. A state that does not fit goes to a dictionary whole.
 *
 * <p>It belongs to one thread.
 */
public final class Interner {
  /** Marks the handle of a state that did not fit. */
  private static final long WHOLE = Long.MIN_VALUE;

  /** With fewer bits than this for a dictionary's codes, few states would fit. */
  private static final int NARROWEST_REFERENCE = 16;

  private static final int MOST_NAMED = 4096;

  /**
   * A flat record's layout does not depend on the sample, so a small search need not work it out.
   */
  private static final ClassValue<AtomicReference<@Nullable Layout>> FLAT_LAYOUTS =
      new ClassValue<>() {
        @Override
        protected AtomicReference<@Nullable Layout> computeValue(Class<?> type) {
          return new AtomicReference<>();
        }
      };

  private final Budget budget;
  private final List<BitField> fields;
  private final Packer packer;

  /** One for each field, and the last for whole states; each made when it is first needed. */
  private final @Nullable Dictionary[] dictionaries;

  private final long localBits;
  private final boolean hasReferences;
  private final boolean keepsObjects;

  /** The dictionary that each stored value went to, in order. */
  private final ByteColumn added;

  private final byte[] entry = new byte[1];
  private @Nullable Object changed;

  /**
   * While they are few, states that hold names come back as the same objects, since they are often
   * constants that are compared with ==. A released handle's entry is replaced before it is read.
   */
  private @Nullable Map<Long, Object> named;

  private Interner(Layout layout, Budget budget, boolean keepsObjects) {
    this.keepsObjects = keepsObjects;
    this.budget = budget;
    fields = layout.fields;
    packer = layout.packer;
    dictionaries = new Dictionary[fields.size() + 1];
    added = new ByteColumn(budget);
    localBits = WHOLE | layout.dictionaryBits;
    hasReferences = layout.narrowestReference <= Layout.BITS;
    boolean immutable = true;
    for (BitField field : fields) {
      immutable &= !field.holdsReference() || field.type() == String.class;
    }
    named = hasReferences && immutable ? new HashMap<>() : null;
  }

  /** An interner that is fastest for states like a sample, which are handed to a class's code. */
  public static Interner like(Object sample, Class<?> rules, Budget budget) {
    if (Originals.whyNeeded(sample, rules).isPresent()) {
      return new Interner(Layout.of(Shape.ANY, false), budget, true);
    }
    AtomicReference<@Nullable Layout> ofClass = FLAT_LAYOUTS.get(sample.getClass());
    Layout layout = ofClass.get();
    if (layout == null) {
      Shape shape = Shape.like(sample);
      layout = Layout.of(shape.leafCount() <= Layout.BITS ? shape : Shape.ANY, false);
      ofClass.set(Records.isFlat(sample.getClass()) ? layout : null);
    }
    Interner fitted = new Interner(layout, budget, false);
    boolean fits =
        layout.narrowestReference >= NARROWEST_REFERENCE
            && fitted.packer.pack(sample, fitted) != Packer.NO_FIT;
    return fits ? fitted : new Interner(Layout.of(Shape.ANY, false), budget, false);
  }

  /** The handle that this state and all its equals have. */
  public long handleOf(Object state) {
    long bits = packer.pack(Objects.requireNonNull(state, "a state must not be null"), this);
    if (named != null && bits >= 0) {
      named.put(Hashing.of(bits), state);
      named = named.size() > MOST_NAMED ? null : named;
    }
    return bits >= 0 ? bits : WHOLE | dictionary(fields.size()).codeOf(state);
  }

  /** A state equal to the one that was given this handle. */
  public Object stateOf(long handle) {
    if (named != null && handle >= 0) {
      return Objects.requireNonNull(named.get(Hashing.of(handle)));
    }
    return handle >= 0
        ? packer.unpack(handle, this)
        : Objects.requireNonNull(dictionary(fields.size()).valueOf(handle & ~WHOLE));
  }

  /** Whether a handle owes nothing to a dictionary, and so means the same in any like interner. */
  public boolean isPortable(long handle) {
    return !hasReferences && (handle & localBits) == 0;
  }

  /** The number of values stored. */
  public int mark() {
    return added.size();
  }

  /** Lets go of the values that were stored after a {@link #mark}. */
  public void release(int mark) {
    for (int last = added.size() - 1; last >= mark; last--) {
      dictionary(added.get(last)).releaseOne();
      added.truncate(last);
    }
  }

  /** A state, or a part of one, that has changed since it was stored or handed out. */
  public Optional<Object> findChanged() {
    for (Dictionary dictionary : dictionaries) {
      if (dictionary != null) {
        dictionary.audit();
      }
    }
    return Optional.ofNullable(changed);
  }

  /** The same, but only if it has shown already; this costs nothing. */
  public @Nullable Object noticedChange() {
    return changed;
  }

  Dictionary dictionary(int index) {
    Dictionary known = dictionaries[index];
    if (known == null) {
      known =
          index == fields.size()
              ? new Dictionary(this, index, Object.class, Layout.BITS - 1)
              : new Dictionary(this, index, fields.get(index).type(), fields.get(index).width());
      dictionaries[index] = known;
    }
    return known;
  }

  boolean keepsObjects() {
    return keepsObjects;
  }

  Budget budget() {
    return budget;
  }

  void noteAdded(int dictionary) {
    entry[0] = (byte) dictionary;
    added.addAll(entry, 1);
  }

  void noteChanged(Object value) {
    changed = changed == null ? value : changed;
  }
}
