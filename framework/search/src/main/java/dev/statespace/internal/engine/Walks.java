package dev.statespace.internal.engine;

import dev.statespace.State;
import dev.statespace.internal.space.Labeller;
import dev.statespace.internal.space.ObjectRules;
import dev.statespace.internal.store.Fronts;
import dev.statespace.internal.store.Label;
import dev.statespace.kit.Candidate;
import dev.statespace.kit.Candidates;
import dev.statespace.kit.StateSizes;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The kit's candidates. They go by the rules' own objects, and need no handles. */
final class Walks<S extends State> implements Candidates {
  /** If so many paths of layers have been remembered to no purpose, two layers are enough. */
  private static final int TRIAL_OF_MEMORY = 1 << 14;

  /** So many give the audit, and the watch for cycles, something to go by. */
  private static final int EXTENDED_BEFORE_DIVING = 64;

  private static final int LEVELS_OF_A_STATE = 6;

  private final Workshop<S> run;
  private final ObjectRules<S> rules;
  private final boolean remembers;
  private final Cycles<S> cycles;
  private final Extender<S> own;
  private final Labeller<S> byGroup;
  private final Labeller<S> byKey;
  private final @Nullable WalkReporter<S> reporter;

  private @Nullable WalkMemory<S> memory;
  private @Nullable NextLayer<S> next;
  private final StateSizes sizes;
  private long walkBytes = Walk.BYTES;
  private boolean begun;
  private boolean memoryHelped;
  private long remembered;
  private long dropped;
  private long audited;
  private long watched;

  /** The paths of layers that are charged for, and how many were alive at the last census. */
  private long held;

  private long charged;
  private long alive;
  private short census;

  Walks(Workshop<S> run, boolean remembers) {
    this.run = run;
    this.remembers = remembers;
    rules = run.audit.rules;
    sizes = new StateSizes(rules.roots(false), LEVELS_OF_A_STATE);
    run.tally.noteEstimatedBytes();
    cycles = new Cycles<>(rules, run.meter, run.budget, run.maxMoves() != Settings.ANY_MOVES);
    own = new Extender<>(rules, run.heuristicInUse(false), cycles, run.maxMoves());
    byGroup = new Labeller<>(rules, rules.dominance, false);
    byKey = new Labeller<>(rules, null, false);
    reporter = run.listener == null ? null : new WalkReporter<>(run.listener, rules);
  }

  @Override
  public List<Candidate> starts() {
    if (begun && run.listener != null) {
      run.listener.restarted(run.incumbent.inOwnTerms(run.incumbent.lowerBound()));
    }
    begun = true;
    forget();
    if (remembers) {
      remember();
    }
    chargeFor(0, 0);
    alive = 0;
    List<Candidate> starts = new ArrayList<>();
    own.ceiling = run.incumbent.ceiling();
    for (S start : rules.roots(false)) {
      run.meter.roots++;
      own.reach(rules.objectOf(start), null, 0, starts);
    }
    if (reporter != null) {
      reporter.reached(starts, 0);
    }
    collect(own);
    admit(starts, 0);
    return starts;
  }

  @Override
  public void extend(Candidate path, List<Candidate> longer) {
    Walk walk = (Walk) path;
    watch(walk);
    run.meter.countExpansion();
    int first = longer.size();
    own.ceiling = run.incumbent.ceiling();
    step(own, walk, longer);
    collect(own);
    admit(longer, first);
  }

  @Override
  public void dive(Candidate path, List<Candidate> longer) {
    if (remembers || reporter != null || cycles.areSeen() || audited < EXTENDED_BEFORE_DIVING) {
      extend(path, longer);
      return;
    }
    watch((Walk) path);
    int first = longer.size();
    own.ceiling = run.incumbent.ceiling();
    new Dive<>(own, run.meter, longer).below((Walk) path);
    Collections.reverse(longer.subList(first, longer.size()));
    collect(own);
  }

  @Override
  public @Nullable List<Candidate> extendAll(List<Candidate> layer) {
    NextLayer<S> making = next;
    if (making == null) {
      if (!layer.isEmpty()) {
        watch((Walk) layer.get(0));
      }
      if (!remembers || (isLayered() && remembered >= TRIAL_OF_MEMORY)) {
        forget();
      } else {
        remember();
      }
      // A path that the memory will drop as a repeat must not dominate another first.
      making =
          new NextLayer<>(layer, memory == null ? byGroup : byKey, run, run.incumbent.ceiling());
      next = making;
    }
    while (making.leftInRound() > 0) {
      if (run.meter.shouldPause()) {
        return null;
      }
      int paths = run.meter.allow(reporter == null ? making.leftInRound() : 1);
      run.meter.expanded += paths;
      making.extend(paths, own, this::step).forEach(this::collect);
      // Only then, so that pausing does not change where memory runs out.
      if (making.isBetweenRounds()) {
        chargeFor(held, making.size);
      }
    }
    next = null;
    List<Candidate> kept = new ArrayList<>(sieve(making));
    dropped += making.size - kept.size();
    admit(kept, 0);
    account(kept);
    return kept;
  }

  private void watch(Walk walk) {
    cycles.watch(walk);
    if (Long.bitCount(++watched) == 1) {
      walkBytes = Math.max(walkBytes, Walk.BYTES + sizes.of(walk.object));
    }
  }

  private List<Walk> sieve(NextLayer<S> making) {
    List<Walk> kept = making.sieve(this::report);
    if (memory != null || rules.dominance == null || !rules.hasKeys()) {
      return kept;
    }
    List<Label<Walk>> labels = new ArrayList<>();
    kept.forEach(walk -> labels.add(byKey.label(walk, walk.object, walk.cost, walk.moves)));
    return Fronts.sieve(List.of(labels), this::report, () -> {});
  }

  /** Any thread may take a step, but only one has the own extender. */
  @SuppressWarnings("ReferenceEquality")
  private void step(Extender<S> extender, Walk walk, List<? super Walk> longer) {
    if (reporter == null) {
      extender.extend(walk, longer);
    } else {
      int first = longer.size();
      reporter.listener().expanded(reporter.node(walk));
      extender.extend(walk, longer);
      reporter.reached(longer, first);
    }
    if (extender == own) {
      run.audit.note(++audited, walk.object, false, own.children, 0);
    }
  }

  private void collect(Extender<S> extender) {
    run.meter.generated += extender.generated;
    extender.generated = 0;
    if (extender.cutByCeiling) {
      run.incumbent.noteCutByBound();
    }
    Walk solution = extender.bestSolution;
    if (solution != null) {
      extender.bestSolution = null;
      if (run.incumbent.offer(statesOf(solution), solution.cost) && reporter != null) {
        reporter.reached(solution);
        run.incumbent.announce();
        discard(solution);
      }
    }
  }

  /** Removes the needless paths from the end of a list. */
  private void admit(List<Candidate> paths, int first) {
    if (memory == null && !cycles.areSeen()) {
      return;
    }
    int kept = first;
    for (int at = first; at < paths.size(); at++) {
      Walk walk = (Walk) paths.get(at);
      if (memory != null ? memory.add(walk, walkBytes) : !cycles.isDetour(walk)) {
        paths.set(kept++, walk);
      } else if (memory == null) {
        discard(walk);
      }
    }
    paths.subList(kept, paths.size()).clear();
    paths.subList(first, kept).removeIf(path -> ((Walk) path).dominated);
    if (memory != null) {
      remembered += kept - first;
      run.tally.stored(memory.size());
    }
  }

  private void droppedByMemory(Walk walk, Walk better) {
    walk.dominated = true;
    memoryHelped |= walk.moves != better.moves;
    dropped++;
    if (!walk.extended) {
      report(walk, better);
    }
  }

  private void report(Walk walk, Walk better) {
    if (reporter != null) {
      reporter.dropped(walk, better);
    }
  }

  private void remember() {
    if (memory == null) {
      boolean countsMoves = run.maxMoves() != Settings.ANY_MOVES;
      memory = new WalkMemory<>(rules, countsMoves, run.budget, this::droppedByMemory);
    }
  }

  private void forget() {
    if (memory != null) {
      memory.release();
      memory = null;
    }
  }

  /**
   * Charges for a layer. Most earlier paths have died out, so now and then the rest are counted.
   */
  private void account(List<Candidate> layer) {
    held += layer.size();
    boolean isShort = held * walkBytes > run.budget.available();
    if (held > (isShort ? 2 * alive : 16 * alive + TRIAL_OF_MEMORY)) {
      census++;
      alive = 0;
      for (Candidate path : layer) {
        for (Walk walk = (Walk) path; walk != null && walk.census != census; walk = walk.parent) {
          walk.census = census;
          alive++;
        }
      }
      held = alive;
    }
    chargeFor(held, 0);
    run.tally.stored(Math.max(alive, layer.size()));
  }

  private void chargeFor(long paths, long children) {
    long bytes = (paths + children) * walkBytes + children * Label.BYTES;
    run.budget.charge(bytes - charged);
    held = paths;
    charged = bytes;
  }

  /** The list is filled when it is read, since most solutions are soon improved on. */
  private List<S> statesOf(Walk end) {
    return new AbstractList<>() {
      private final List<S> states = new ArrayList<>();

      @Override
      public S get(int step) {
        if (states.isEmpty()) {
          for (Walk walk = end; walk != null; walk = walk.parent) {
            states.add(rules.stateOf(walk.object));
          }
          Collections.reverse(states);
        }
        return states.get(step);
      }

      @Override
      public int size() {
        return end.moves + 1;
      }
    };
  }

  @Override
  public boolean isCurrent(Candidate path) {
    Walk walk = (Walk) path;
    boolean wanted = run.incumbent.isWanted(walk.total, 0);
    if (!wanted && !walk.dominated) {
      discard(walk);
    }
    return wanted && !walk.dominated;
  }

  @Override
  public void discard(Candidate path) {
    if (reporter != null) {
      reporter.listener().discarded(reporter.node((Walk) path));
    }
  }

  @Override
  public long dropped() {
    return dropped;
  }

  @Override
  public boolean isLayered() {
    return !memoryHelped && !cycles.areSeen();
  }
}
