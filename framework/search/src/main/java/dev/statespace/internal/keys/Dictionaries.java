package dev.statespace.internal.keys;

import dev.statespace.internal.records.Records;
import dev.statespace.internal.store.Budget;
import dev.statespace.internal.store.ByteColumn;
import dev.statespace.internal.store.ValueRegistry;
import org.jspecify.annotations.Nullable;

/**
 * The values that a {@link Layout}'s fields have met, each stored once however many states share
 * it. Several threads may read it while none adds to it.
 */
final class Dictionaries {
  /**
   * One field's values. The first settles their form, since the others are likely to be like it.
   */
  static final class Dictionary {
    final Class<?> declared;
    final int width;
    final ValueRegistry registry;
    boolean sampled;

    /** Whether values are their own keys, and no bytes are tried. */
    boolean keepsObjects;

    @Nullable ShortCodes shortCodes;

    private Dictionary(Class<?> declared, int width, Budget budget) {
      this.declared = declared;
      this.width = width;
      registry = new ValueRegistry(budget);
    }
  }

  final Packer packer;

  /** After one for each field: that of the states that do not fit, and that of opaque parts. */
  final int whole;

  final int parts;

  /** Whether some field holds an object. */
  final boolean holdReferences;

  private final Dictionary[] all;

  /** The dictionary that each stored value went to, in order. */
  private final ByteColumn added;

  Dictionaries(Layout layout, Budget budget) {
    packer = layout.packer;
    whole = layout.fields.size();
    parts = whole + 1;
    all = new Dictionary[parts + 1];
    boolean references = false;
    for (BitField field : layout.fields) {
      references |= field.holdsReference();
      all[field.index()] = new Dictionary(field.type(), field.width(), budget);
    }
    holdReferences = references;
    all[whole] = new Dictionary(Object.class, Layout.BITS - 1, budget);
    all[parts] = new Dictionary(Object.class, Integer.SIZE, budget);
    added = new ByteColumn(budget);
  }

  Dictionary get(int index) {
    return all[index];
  }

  void noteAdded(int index) {
    added.add(index);
  }

  /** The number of values stored. */
  int size() {
    return added.size();
  }

  /** Lets go of the values that were stored last. */
  void truncate(int size) {
    for (int last = added.size() - 1; last >= size; last--) {
      ValueRegistry registry = all[added.get(last)].registry;
      registry.release(registry.size() - 1);
      added.truncate(last);
    }
  }

  /** Throws if a value that is its own key has changed. */
  void requireUnchanged() {
    for (Dictionary dictionary : all) {
      Object changed = dictionary.registry.findChanged(value -> (int) Records.hash(value));
      if (changed != null) {
        throw Records.changed(changed);
      }
    }
  }
}
