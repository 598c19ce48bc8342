package dev.statespace.check;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.Trait;
import dev.statespace.check.Node.Edge;
import dev.statespace.internal.wording.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicReference;

/** The problem under test, and the means to report a fault in it. */
final class PluginCalls<S extends State> {
  private static final int MAX_MOVES_SHOWN = 40;
  private static final int MAX_LINES_SHOWN = 40;
  private static final int MAX_COLUMNS_SHOWN = 160;

  final Problem<S> problem;
  private final Set<Trait> traits;
  private final String instance;
  private final Log log;
  private final Watchdog watchdog;
  private boolean stopped;

  PluginCalls(Problem<S> problem, String instance, Log log, Watchdog watchdog) {
    this.watchdog = watchdog;
    this.problem = problem;
    traits = problem.traits();
    this.instance = instance;
    this.log = log;
  }

  /** Records that a check is being made, so that the report lists it. */
  void applies(Check check) {
    log.applied(check);
  }

  boolean has(Trait trait) {
    return traits.contains(trait);
  }

  void note(String note) {
    log.note(note);
  }

  /** Runs the plugin's code on a state, reports a failure, and says whether there was none. */
  boolean survives(Node<S> node, Runnable plugin) {
    Optional<Throwable> thrown;
    try {
      thrown = Fault.thrownBy(() -> watchdog.watch(plugin, stack -> reportStuck(node, stack)));
    } catch (OutOfMemoryError endlessLoop) {
      thrown = Optional.of(endlessLoop); // The sampler stops well before the heap is full.
    }
    thrown.ifPresent(
        cause ->
            fault(Check.EXCEPTIONS, node, "the plugin threw " + cause)
                .thrownAt(cause)
                .remedy("mend that line"));
    return thrown.isEmpty();
  }

  /** The same for work on no state in particular, which may take long. */
  boolean survives(Runnable plugin) {
    Optional<Throwable> thrown = Fault.thrownBy(plugin);
    thrown.ifPresent(cause -> log.crash(instance, "the plugin", cause));
    return thrown.isEmpty();
  }

  /** It shows the state's fields, since draw may be what is stuck. */
  private void reportStuck(Node<S> node, StackTraceElement[] stack) {
    fault(Check.EXCEPTIONS, "a call into the plugin does not return, so the check ended there")
        .with("state", () -> Snapshot.of(node.state))
        .with("path to it", () -> pathTo(node))
        .at("stuck at", stack)
        .remedy("look for a loop that never ends; if it is only slow, give a larger budget");
  }

  /** Ends the check of this instance, after a fault in what every other check rests on. */
  PluginCalls<S> stop() {
    stopped = true;
    return this;
  }

  boolean isStopped() {
    return stopped;
  }

  Fault fault(Check check, String summary) {
    return log.fault(check, instance, summary);
  }

  /** A fault that shows a state and the path to it. */
  Fault fault(Check check, Node<S> node, String summary) {
    return fault(check, summary)
        .with("state", () -> draw(node.state))
        .with("path to it", () -> pathTo(node));
  }

  /** A fault that shows a move: the state before it, the path there, and the state after it. */
  Fault fault(Check check, Edge<S> edge, String summary) {
    return fault(check, edge.from(), summary)
        .with("after '" + edge.action() + "'", () -> draw(edge.to().state));
  }

  /** The problem's own picture, unless that fails or shows only an address. */
  String draw(S state) {
    AtomicReference<String> picture = new AtomicReference<>(Snapshot.of(state));
    Fault.thrownBy(
        () -> {
          String own = problem.draw(state);
          if (!(own.contains("@") && own.equals(state.toString()))) {
            picture.set(own);
          }
        });
    return crop(Objects.requireNonNull(picture.get()));
  }

  String pathTo(Node<S> node) {
    List<String> path = new ArrayList<>();
    Node<S> root = node;
    for (Edge<S> edge = node.arrival; edge != null; edge = root.arrival) {
      path.add(edge.action());
      root = edge.from();
    }
    Collections.reverse(path);
    if (!root.isStart) {
      return "unknown; it was found by going back from a goal";
    }
    return path.isEmpty() ? "none; it is a start" : actions(path);
  }

  static String actions(List<String> actions) {
    if (actions.size() <= MAX_MOVES_SHOWN) {
      return String.join(", ", actions);
    }
    int half = MAX_MOVES_SHOWN / 2;
    return String.join(", ", actions.subList(0, half))
        + (", (" + (actions.size() - MAX_MOVES_SHOWN) + " more), ")
        + String.join(", ", actions.subList(actions.size() - half, actions.size()));
  }

  /** Each move's action, cost and state, one to a line. */
  static String list(List<? extends Successor<?>> moves) {
    StringJoiner text = new StringJoiner("\n").setEmptyValue("no moves");
    for (Successor<?> move : moves) {
      String cost = move.cost() == 1 ? "" : " (cost " + Numbers.format(move.cost()) + ")";
      String state = move.state().toString();
      text.add(
          move.action() + cost + ": " + (state.contains("@") ? Snapshot.of(move.state()) : state));
    }
    return crop(text.toString());
  }

  static String crop(String picture) {
    List<String> lines = picture.lines().toList();
    StringJoiner text = new StringJoiner("\n");
    for (String line : lines.subList(0, Math.min(lines.size(), MAX_LINES_SHOWN))) {
      text.add(
          line.length() <= MAX_COLUMNS_SHOWN ? line : line.substring(0, MAX_COLUMNS_SHOWN) + "...");
    }
    return text + (lines.size() > MAX_LINES_SHOWN ? "\n..." : "");
  }
}
