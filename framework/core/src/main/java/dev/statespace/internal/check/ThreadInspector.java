package dev.statespace.internal.check;

import dev.statespace.Heuristic;
import dev.statespace.State;
import dev.statespace.check.Check;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Asks the same questions on several threads at once. A race can escape it; it raises no false
 * alarm.
 */
final class ThreadInspector<S extends State> implements Inspector<S> {
  private static final int THREADS = 4;
  private static final int STATES = 48;
  private static final Duration TIME = Duration.ofMillis(15);

  private final Probe<S> probe;
  private final List<Heuristic<S>> heuristics;

  ThreadInspector(Probe<S> probe, List<Heuristic<S>> heuristics) {
    this.probe = probe;
    this.heuristics = heuristics;
  }

  @Override
  public void finished(StateGraph<S> graph) {
    List<Node<S>> nodes = graph.nodes().stream().filter(n -> n.isExpanded).limit(STATES).toList();
    List<List<Object>> alone = nodes.stream().map(this::answers).toList();
    if (nodes.isEmpty() || !alone.equals(nodes.stream().map(this::answers).toList())) {
      return; // Answers that differ on one thread are another check's finding.
    }
    AtomicReference<@Nullable Node<S>> spoiled = new AtomicReference<>();
    Deadline deadline = Deadline.after(TIME);
    List<Thread> threads = new ArrayList<>();
    for (int i = 0; i < THREADS; i++) {
      int offset = i * nodes.size() / THREADS;
      threads.add(new Thread(() -> ask(nodes, alone, offset, deadline, spoiled), "check-" + i));
    }
    threads.forEach(Thread::start);
    try {
      for (Thread thread : threads) {
        thread.join();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    Node<S> node = spoiled.get();
    probe.expect(
        Check.THREADS,
        node == null,
        () ->
            probe
                .fault(
                    Objects.requireNonNull(node),
                    "the problem declares THREAD_SAFE, but on several threads a state's moves,"
                        + " goal test or estimate come out differently")
                .remedy(
                    "keep scratch arrays and caches out of the fields of the problem and its"
                        + " heuristics, or take THREAD_SAFE out of traits()"));
  }

  private void ask(
      List<Node<S>> nodes,
      List<List<Object>> alone,
      int offset,
      Deadline deadline,
      AtomicReference<@Nullable Node<S>> spoiled) {
    for (int i = 0; spoiled.get() == null && (i < nodes.size() || !deadline.hasPassed()); i++) {
      int at = (offset + i) % nodes.size();
      Node<S> node = nodes.get(at);
      if (!answers(node).equals(alone.get(at))) {
        spoiled.compareAndSet(null, node);
      }
    }
  }

  private List<Object> answers(Node<S> node) {
    List<Object> answers = new ArrayList<>();
    Fault.thrownBy(
            () -> {
              answers.addAll(probe.problem.successors(node.state));
              answers.add(probe.problem.isGoal(node.state));
              heuristics.forEach(heuristic -> answers.add(heuristic.estimate(node.state)));
            })
        .ifPresent(thrown -> answers.add(thrown.getClass()));
    return answers;
  }
}
