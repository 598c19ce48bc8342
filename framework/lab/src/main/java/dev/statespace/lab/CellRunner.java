package dev.statespace.lab;

import dev.statespace.config.Plugins;
import dev.statespace.lab.internal.analysis.Series;
import dev.statespace.lab.internal.analysis.Table;
import dev.statespace.lab.internal.plan.CellKeys;
import dev.statespace.lab.internal.plan.Group;
import dev.statespace.lab.internal.plan.Machine;
import dev.statespace.lab.internal.plan.Pairing;
import dev.statespace.lab.internal.plan.PlannedInstance;
import dev.statespace.lab.internal.store.CellRecord;
import dev.statespace.lab.internal.store.ResultLog;
import dev.statespace.lab.internal.worker.Unmeasured;
import dev.statespace.lab.internal.worker.Worker;
import dev.statespace.lab.internal.worker.WorkerCommand;
import dev.statespace.lab.internal.worker.WorkerSetup;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Goes through the cells, taking each result from the log or else from a worker. */
final class CellRunner {
  private final Plugins plugins;
  private final WorkerCommand command;
  private final Machine machine;
  private final ResultLog log;
  private final ComparisonListener listener;
  private final CellKeys keys;
  private int done;
  private int total;

  CellRunner(
      Plugins plugins,
      WorkerCommand command,
      Machine machine,
      ResultLog log,
      ComparisonListener listener) {
    this.plugins = plugins;
    this.command = command;
    this.machine = machine;
    this.log = log;
    this.listener = listener;
    keys = new CellKeys(plugins, machine);
  }

  List<Table> run(List<Group> groups) throws IOException, InterruptedException {
    total = groups.stream().mapToInt(group -> group.cases().size() * group.pairings().size()).sum();
    List<Table> tables = new ArrayList<>();
    for (Group group : groups) {
      List<Series> rows = new ArrayList<>();
      if (group.quick()) {
        rows.addAll(runInOneWorker(group, group.pairings()));
      } else {
        for (Pairing pairing : group.pairings()) {
          rows.addAll(runInOneWorker(group, List.of(pairing)));
        }
      }
      tables.add(new Table(group, rows));
    }
    return tables;
  }

  private List<Series> runInOneWorker(Group group, List<Pairing> pairings)
      throws IOException, InterruptedException {
    Map<Pairing, List<CellRecord>> results = new HashMap<>();
    try (Worker worker = new Worker(command, WorkerSetup.of(plugins, group))) {
      for (PlannedInstance instance : group.cases()) {
        for (Pairing pairing : pairings) {
          results
              .computeIfAbsent(pairing, unused -> new ArrayList<>())
              .add(run(worker, group, pairing, instance));
        }
      }
    }
    return pairings.stream()
        .map(each -> new Series(each, results.getOrDefault(each, List.of())))
        .toList();
  }

  private CellRecord run(Worker worker, Group group, Pairing pairing, PlannedInstance instance)
      throws IOException, InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    String key = keys.of(group, pairing, instance);
    Optional<CellRecord> earlier = log.find(key);
    Map<String, @Nullable Object> measured =
        earlier.isPresent() ? earlier.get().fields() : measure(worker, group, pairing, instance);
    CellRecord result = identified(measured, key, group, pairing, instance);
    if (earlier.isEmpty()) {
      log.append(result);
    }
    done++;
    listener.finished(new Result(result), earlier.isPresent());
    return result;
  }

  private Map<String, @Nullable Object> measure(
      Worker worker, Group group, Pairing pairing, PlannedInstance instance)
      throws InterruptedException {
    if (!pairing.obstacle().isEmpty()) {
      return Unmeasured.skipped(pairing.obstacle());
    }
    String cell = group.puzzle() + ", " + pairing.name() + ", " + instance.name();
    listener.working(done, total, cell);
    return worker.measure(
        instance.job(pairing), line -> listener.working(done, total, cell + ": " + line));
  }

  /** Names always come from the present plan, since a file may have been renamed. */
  private CellRecord identified(
      Map<String, @Nullable Object> measured,
      String key,
      Group group,
      Pairing pairing,
      PlannedInstance instance) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("version", ResultLog.VERSION);
    fields.put("puzzle", null);
    fields.put("instance", null);
    fields.put("strategy", pairing.strategy());
    fields.putAll(measured);
    fields.put("puzzle", instance.source().puzzle());
    fields.put("instance", instance.name());
    fields.put("heuristic", instance.heuristic(pairing));
    fields.put("pairing", pairing.name());
    fields.put("size", instance.source().size());
    fields.put("settings", group.settings().values());
    fields.put("machine", machine);
    fields.put("key", key);
    return new CellRecord(fields);
  }
}
