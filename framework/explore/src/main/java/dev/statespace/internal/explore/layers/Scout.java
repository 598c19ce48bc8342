package dev.statespace.internal.explore.layers;

import dev.statespace.State;
import dev.statespace.internal.Hashing;
import dev.statespace.internal.explore.layers.CopyTrial.Original;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * Follows real objects from the starts, in step with the stored layers, and puts each on {@link
 * CopyTrial}. It keeps whole layers at first and while they are narrow, and otherwise a random
 * sample.
 *
 * @param <S> the type of the states
 */
public final class Scout<S extends State> {
  private static final int WORDS_AT_FIRST = 1 << 15;
  private static final int WORDS_A_LAYER = 1 << 9;
  private static final int FEWEST_STATES = 16;

  /** To forget costs only a second trial of some states. */
  private static final int MOST_REMEMBERED = 1 << 15;

  private final CopyTrial<S> trial;
  private final Watch watch;
  private final boolean areWords;
  private final int width;
  private final Random random = new Random(0);
  private Set<Long> seen = new HashSet<>();
  private Set<Long> seenEarlier = Set.of();
  private List<Original<S>> layer;
  private int depth;
  private long wordsTried;

  /** A scout at the starts. */
  public Scout(WordRules<S> rules, Watch watch) {
    this.trial = new CopyTrial<>(rules.copies);
    this.watch = watch;
    areWords = rules.copies.areWords;
    width = rules.width();
    layer = trial.starts();
  }

  /** Tries the layers down to a depth, as far as that is still to do. */
  public void tryDownTo(int lastDepth) {
    for (; depth <= lastDepth && !layer.isEmpty(); depth++) {
      wordsTried += (long) layer.size() * width;
      long words = areWords ? 0 : Math.max(WORDS_A_LAYER, WORDS_AT_FIRST - wordsTried);
      layer = sampleOfNext((int) Math.max(FEWEST_STATES, words / width));
    }
  }

  private List<Original<S>> sampleOfNext(int size) {
    if (seen.size() > MOST_REMEMBERED) {
      seenEarlier = seen;
      seen = new HashSet<>();
    }
    List<Original<S>> sample = new ArrayList<>();
    int found = 0;
    for (Original<S> parent : layer) {
      watch.check();
      for (Original<S> child : trial.of(parent).moves()) {
        long hash = Hashing.of(child.row());
        if (!seenEarlier.contains(hash) && seen.add(hash)) {
          int place = random.nextInt(++found);
          if (sample.size() < size) {
            sample.add(child);
          } else if (place < size) {
            sample.set(place, child);
          }
        }
      }
    }
    return sample;
  }
}
