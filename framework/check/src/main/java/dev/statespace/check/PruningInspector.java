package dev.statespace.check;

import dev.statespace.Dominance;
import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.check.BestRests.Rest;
import dev.statespace.check.SeenSpace.Inspector;
import dev.statespace.internal.wording.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Holds the bound on rewards, and the dominance, against the best ways on that were seen. */
final class PruningInspector<S extends State> implements Inspector<S> {
  /** A state is compared with so many of its group, the nearest in resources. */
  private static final int RIVALS = 64;

  @SuppressWarnings("ArrayRecordComponent") // Members are never tested for equality.
  private record Member<S extends State>(Node<S> node, double[] resources) {
    boolean hasAsMuchAs(Member<S> other) {
      return IntStream.range(0, resources.length).allMatch(i -> resources[i] >= other.resources[i]);
    }
  }

  /** A state that can do better than one that is said to dominate it. */
  private record Upset<S extends State>(Node<S> rich, Node<S> poor, Rest rest) {}

  private final PluginCalls<S> probe;
  private final boolean rewards;
  private final Optional<Dominance<S>> dominance;
  private final Map<Node<S>, Double> bounds = new LinkedHashMap<>();
  private final Map<Object, List<Member<S>>> groups = new LinkedHashMap<>();

  PruningInspector(PluginCalls<S> probe) {
    this.probe = probe;
    rewards = probe.has(Trait.REWARDS);
    dominance = probe.problem.dominance();
  }

  @Override
  public void discovered(Node<S> node) {
    double bound =
        rewards && !node.isGoal ? probe.problem.atMost(node.state) : Double.POSITIVE_INFINITY;
    if (Double.isNaN(bound)) {
      probe
          .fault(Check.REWARD_BOUND, node, "atMost is not a number")
          .remedy("return a number or infinity");
    } else if (bound < Double.POSITIVE_INFINITY && probe.problem.moveBound() == Integer.MAX_VALUE) {
      bounds.put(node, bound);
    }
    dominance.ifPresent(
        declared -> {
          double[] resources =
              declared.resources().stream()
                  .mapToDouble(each -> each.applyAsDouble(node.state))
                  .toArray();
          groups
              .computeIfAbsent(declared.group().apply(node.state), group -> new ArrayList<>())
              .add(new Member<>(node, resources));
        });
  }

  @Override
  public void finished(SeenSpace<S> graph) {
    if (bounds.isEmpty() && groups.isEmpty()) {
      return;
    }
    BestRests<S> rests = new BestRests<>(probe, graph);
    bounds.keySet().stream()
        .filter(node -> isTooLow(node, rests.of(node)))
        .min(Comparator.comparingInt(node -> Objects.requireNonNull(rests.of(node)).moves()))
        .ifPresent(node -> reportBound(node, Objects.requireNonNull(rests.of(node))));
    groups.values().stream()
        .flatMap(group -> upsets(group, rests).stream())
        .min(Comparator.comparingInt(upset -> upset.rest.moves()))
        .ifPresent(upset -> reportDominance(upset, rests.of(upset.rich)));
  }

  private boolean isTooLow(Node<S> node, @Nullable Rest rest) {
    if (rest == null || rest.moves() == 0) {
      return false;
    }
    probe.applies(Check.REWARD_BOUND);
    return rest.beats(Objects.requireNonNull(bounds.get(node)));
  }

  private List<Upset<S>> upsets(List<Member<S>> group, BestRests<S> rests) {
    group.sort((one, other) -> Arrays.compare(one.resources, other.resources));
    List<Upset<S>> upsets = new ArrayList<>();
    for (int at = 0; at < group.size(); at++) {
      Member<S> rich = group.get(at);
      Rest best = rests.of(rich.node);
      int end = rests.isExact(rich.node) ? Math.min(group.size(), at + 2) : 0;
      for (int other = Math.max(0, at - RIVALS); other < end; other++) {
        Member<S> poor = group.get(other);
        Rest rest = rests.of(poor.node);
        if (other != at && rest != null && rich.hasAsMuchAs(poor)) {
          probe.applies(Check.DOMINANCE);
          if (best == null || rest.beats(best.gain())) {
            upsets.add(new Upset<>(rich.node, poor.node, rest));
          }
        }
      }
    }
    return upsets;
  }

  private void reportBound(Node<S> node, Rest rest) {
    String says = "atMost says " + Numbers.format(Objects.requireNonNull(bounds.get(node)));
    probe
        .fault(Check.REWARD_BOUND, node, says + ", but a way on " + worth(rest))
        .with("the moves", () -> PluginCalls.actions(rest.actions()))
        .remedy("count all that might still be earned, and round up");
  }

  private void reportDominance(Upset<S> upset, @Nullable Rest best) {
    String summary =
        "a state is said to dominate another, but "
            + (best == null ? "it reaches no goal" : "its best way on " + worth(best))
            + ", and the other has one that "
            + worth(upset.rest);
    probe
        .fault(Check.DOMINANCE, upset.rich, summary)
        .with("the other", () -> probe.draw(upset.poor.state))
        .with("path to that", () -> probe.pathTo(upset.poor))
        .with(
            "its way on",
            () ->
                upset.rest.moves() == 0
                    ? "none; it may end there"
                    : PluginCalls.actions(upset.rest.actions()))
        .remedy(
            "put all else that the rules depend on in the group; negate a resource of which less is better");
  }

  private String worth(Rest rest) {
    return rewards
        ? "earns " + Numbers.format(rest.gain())
        : "costs " + Numbers.format(-rest.gain());
  }
}
