package dev.statespace.check;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.UsageException;
import dev.statespace.check.SeenSpace.Inspector;
import dev.statespace.plugin.Instance;
import dev.statespace.text.InputException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;

/**
 * Checks that a state written as an input reads back as a problem that starts there. The new
 * problem may number its states differently, so the two are compared by the shape of their first
 * layers.
 */
final class AsInputInspector<S extends State> implements Inspector<S> {
  private static final int SAMPLES = 4;
  private static final int DEPTH = 4;
  private static final int MAX_LAYER = 200;

  private final PluginCalls<S> probe;
  private final Function<String, List<Instance>> reader;

  AsInputInspector(PluginCalls<S> probe, Function<String, List<Instance>> reader) {
    this.probe = probe;
    this.reader = reader;
  }

  @Override
  public void finished(SeenSpace<S> graph) {
    List<Node<S>> nodes = graph.nodes();
    List<Node<S>> samples = new ArrayList<>();
    for (int i = 0; i < SAMPLES && !nodes.isEmpty(); i++) {
      samples.add(nodes.get(i * (nodes.size() - 1) / (SAMPLES - 1)));
    }
    nodes.stream()
        .filter(n -> !n.isGoal && n.out.stream().anyMatch(edge -> edge.to().isGoal))
        .findFirst()
        .ifPresent(samples::add);
    for (Node<S> node : samples) {
      probe.survives(node, () -> probe.problem.asInput(node.state).ifPresent(t -> check(node, t)));
    }
  }

  private void check(Node<S> node, String text) {
    probe.applies(Check.AS_INPUT);
    Optional<String> flaw = flaw(node.state, text);
    if (flaw.isPresent()) {
      probe
          .fault(Check.AS_INPUT, node, "the text that asInput gives for a state " + flaw.get())
          .with("the text", () -> PluginCalls.crop(text))
          .remedy(
              "write a whole input that starts at the given state, or return"
                  + " Optional.empty() for a state that no input can express");
    }
  }

  private Optional<String> flaw(S state, String text) {
    List<Instance> instances;
    try {
      instances = reader.apply(text);
    } catch (InputException | UsageException refused) {
      return Optional.of("cannot be read: " + refused.getMessage());
    }
    if (instances.size() != 1) {
      return Optional.of("holds " + instances.size() + " instances");
    }
    String expected = layers(probe.problem, state);
    String found = layers(instances.get(0).problem());
    return expected.equals(found)
        ? Optional.empty()
        : Optional.of("starts elsewhere: its first layers hold " + found + ", not " + expected);
  }

  private static <T extends State> String layers(Problem<T> problem) {
    return layers(problem, problem.start());
  }

  /** The number of states at each depth, up to the first goal. */
  private static <T extends State> String layers(Problem<T> problem, T start) {
    StringJoiner sizes = new StringJoiner(", ");
    Set<T> seen = new HashSet<>(Set.of(start));
    List<T> layer = List.of(start);
    for (int depth = 0; depth <= DEPTH && layer.size() <= MAX_LAYER; depth++) {
      sizes.add(Integer.toString(layer.size()));
      if (layer.stream().anyMatch(problem::isGoal)) {
        return sizes + " states and a goal";
      }
      layer =
          layer.stream()
              .flatMap(state -> problem.successors(state).stream())
              .map(Successor::state)
              .filter(seen::add)
              .toList();
    }
    return sizes + " states";
  }
}
