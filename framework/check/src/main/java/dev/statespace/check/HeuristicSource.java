package dev.statespace.check;

import dev.statespace.Batch;
import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.UsageException;
import dev.statespace.internal.Stop;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Puzzle;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Builds the heuristics to check on each instance. A table that takes long is given up, with a
 * note, unless its heuristic was asked for by name.
 */
final class HeuristicSource implements AutoCloseable {
  private final CheckSettings settings;
  private final Log log;
  private final Batch batch = new Batch(1, Runtime.getRuntime().availableProcessors());
  private final Map<String, Configured<HeuristicFactory>> named = new LinkedHashMap<>();
  private final Map<String, String> refusals = new LinkedHashMap<>();
  private final Set<String> built = new HashSet<>();
  private final Set<String> tooSlow = new HashSet<>();

  HeuristicSource(CheckSettings settings, Log log) {
    this.settings = settings;
    this.log = log;
    Puzzle puzzle = settings.puzzle;
    if (puzzle != null) {
      Catalog catalog = settings.catalog == null ? Catalog.of(List.of(puzzle)) : settings.catalog;
      List<String> labels =
          settings.heuristics.isEmpty()
              ? catalog.heuristics(puzzle).stream().map(HeuristicFactory::name).toList()
              : settings.heuristics;
      labels.forEach(label -> named.put(label, catalog.heuristic(puzzle, label)));
    }
  }

  <S extends State> List<NamedEstimate<S>> of(String instance, Problem<S> problem) {
    List<NamedEstimate<S>> all = new ArrayList<>();
    named.forEach(
        (label, factory) ->
            add(
                all,
                instance,
                "the heuristic '" + label + "'",
                () -> factory.value().create(problem, factory.options(), batch)));
    if (settings.heuristics.isEmpty() && !named.containsKey("default")) {
      add(all, instance, "the problem's own heuristic", problem::heuristic);
    }
    return all;
  }

  /** Says which heuristics fitted no instance. That is an error in one that was asked for. */
  void reportUnused() {
    refusals.keySet().removeAll(built);
    refusals.forEach(
        (name, reason) -> {
          if (!settings.heuristics.isEmpty()) {
            throw new UsageException(name + " fits none of the instances: " + reason);
          }
          log.note(name + " was not checked: " + reason);
        });
  }

  @Override
  public void close() {
    batch.close();
  }

  @SuppressWarnings("unchecked") // A heuristic over other states is reported when it is called.
  private <S extends State> void add(
      List<NamedEstimate<S>> all, String instance, String name, Callable<Heuristic<?>> builder) {
    if (tooSlow.contains(name)) {
      return;
    }
    try {
      Heuristic<S> heuristic = (Heuristic<S>) buildInTime(builder);
      built.add(name);
      if (!heuristic.equals(Heuristic.none())
          && all.stream().noneMatch(other -> other.heuristic().equals(heuristic))) {
        all.add(new NamedEstimate<>(name, heuristic));
      }
    } catch (TimeoutException e) {
      tooSlow.add(name);
      log.note(
          name
              + " is slow to build, so it was left out from "
              + instance
              + " on; ask for it by name to wait for it");
    } catch (ExecutionException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      if (cause instanceof UsageException || Stop.isMemory(cause)) {
        refusals.putIfAbsent(name, String.valueOf(cause.getMessage()));
      } else {
        log.crash(instance, "building " + name, cause);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private Heuristic<?> buildInTime(Callable<Heuristic<?>> builder)
      throws ExecutionException, InterruptedException, TimeoutException {
    FutureTask<Heuristic<?>> task =
        new FutureTask<>(() -> Objects.requireNonNull(builder.call(), "the heuristic is null"));
    Watchdog.daemon(task).start();
    try {
      Duration patience =
          Collections.max(List.of(settings.minPatience, settings.budget.dividedBy(4)));
      return settings.heuristics.isEmpty()
          ? task.get(Deadline.after(patience).nanosLeft(), TimeUnit.NANOSECONDS)
          : task.get();
    } finally {
      task.cancel(true);
    }
  }
}
