package dev.statespace.lab.internal.worker;

import dev.statespace.CannotRunException;
import dev.statespace.Need;
import dev.statespace.Problem;
import dev.statespace.Search;
import dev.statespace.SearchStrategy;
import dev.statespace.Trait;
import dev.statespace.UsageException;
import dev.statespace.config.Plugins;
import dev.statespace.internal.json.ResultFields;
import dev.statespace.internal.loading.Blame;
import dev.statespace.lab.internal.plan.Conditions;
import dev.statespace.lab.internal.plan.InputSource;
import dev.statespace.lab.internal.plan.Job;
import dev.statespace.lab.internal.plan.Labels;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Named;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Inside a worker, turns a job into a search, and whatever comes of it into a reply. */
final class Bench {
  private final WorkerSetup setup;
  private final Conditions settings;
  private final Heartbeat heartbeat;
  private final Map<String, Stopwatch> stopwatches = new HashMap<>();
  private final Plugins plugins;
  private final Map<String, InputSource.Content> lastRead = new HashMap<>();

  /** Freed when the heap is full, to leave room for saying so. */
  private final AtomicReference<byte[]> reserve = new AtomicReference<>(new byte[1 << 20]);

  Bench(WorkerSetup setup, Heartbeat heartbeat) {
    this.setup = setup;
    this.heartbeat = heartbeat;
    settings = setup.settings();

    heartbeat.preparing(settings.timeout(), "");
    plugins = Plugins.load(setup.plugins().stream().map(Path::of).toList());
  }

  Reply run(Job job) {
    if (!plugins.fingerprint().equals(setup.fingerprint())) {
      return new Reply.Changed("a plugin");
    }
    Catalog catalog = plugins.catalog();
    List<Named> inUse = new ArrayList<>();
    try {
      heartbeat.preparing(settings.timeout(), "");
      Puzzle puzzle = catalog.puzzle(job.source().puzzle()).value();
      SearchStrategy strategy = catalog.strategy(job.strategy());
      inUse.addAll(List.of(puzzle, strategy));
      Optional<InputSource.Content> content = contentOf(job);
      if (content.isEmpty()) {
        return new Reply.Changed(job.source().name());
      }
      Problem<?> problem = content.get().instances().get(job.index()).problem();
      return new Reply.Done(
          measure(job, problem, strategy, catalog.heuristic(puzzle, job.heuristic())));
    } catch (CannotRunException e) {
      return new Reply.Done(Unmeasured.skipped(String.valueOf(e.getMessage())));
    } catch (OutOfMemoryError e) {
      reserve.set(null);
      return new Reply.Done(Unmeasured.error("the heap was full: " + e));
    } catch (UsageException | InputException e) {
      return new Reply.Done(Unmeasured.error(String.valueOf(e.getMessage())));
    } catch (RuntimeException | Error e) {
      return new Reply.Done(Unmeasured.error(Blame.describe(e, inUse).replaceAll("\\n\\s*", " ")));
    }
  }

  /** The job's input, unless it is no longer what was planned. */
  private Optional<InputSource.Content> contentOf(Job job) {
    String key = job.source().puzzle() + job.digest();
    if (!lastRead.containsKey(key)) {
      lastRead.clear();
      try {
        lastRead.put(key, job.source().read(plugins.catalog()));
      } catch (InputException brokenSince) {
        return Optional.empty();
      }
    }
    return Optional.ofNullable(lastRead.get(key))
        .filter(read -> read.digest().equals(job.digest()));
  }

  private Map<String, @Nullable Object> measure(
      Job job,
      Problem<?> problem,
      SearchStrategy strategy,
      Configured<HeuristicFactory> heuristic) {
    WatchedHeuristic guidance = new WatchedHeuristic(heartbeat, settings);
    Search<?> search =
        Search.of(problem)
            .withCatalog(plugins.catalog())
            .using(strategy)
            .guidedBy(guidance.watch(heuristic));
    Map<String, @Nullable Object> fields =
        stopwatches
            .computeIfAbsent(job.pairing(), name -> new Stopwatch(setup, heartbeat))
            .measure(
                settings.options().limit(search),
                guidance,
                problem.traits().contains(Trait.REWARDS));
    double estimate =
        strategy.usesHeuristic() && !problem.traits().contains(Trait.REWARDS)
            ? guidance.atStart(problem).orElse(Double.NaN)
            : Double.NaN;
    fields.put("startEstimate", estimate >= 0 ? ResultFields.number(estimate) : null);
    fields.put(
        "backwardHeuristic",
        onlyForward(String.valueOf(fields.get("strategy"))) ? null : guidance.backward());
    return fields;
  }

  /** A strategy that chooses another may look at the backward estimate, and then not use it. */
  private boolean onlyForward(String ran) {
    return plugins.catalog().strategies().stream()
        .anyMatch(
            each ->
                each.name().equals(Labels.name(ran)) && !each.needs().contains(Need.PREDECESSORS));
  }
}
