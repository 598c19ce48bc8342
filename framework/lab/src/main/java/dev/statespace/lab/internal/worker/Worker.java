package dev.statespace.lab.internal.worker;

import dev.statespace.lab.internal.plan.Job;
import dev.statespace.lab.internal.store.Outcome;
import dev.statespace.text.InputException;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Measures cells in a JVM of its own. The JVM starts with the first job, and is replaced after a
 * job that may have left it damaged. It gets the flags of this JVM, and what a plugin prints in it
 * is dropped, but for the last lines before a crash.
 */
public final class Worker implements AutoCloseable {
  private final WorkerCommand command;
  private final WorkerSetup setup;
  private @Nullable WorkerProcess process;

  /** A worker that has not started yet. */
  public Worker(WorkerCommand command, WorkerSetup setup) {
    this.command = command;
    this.setup = setup;
  }

  /**
   * The fields of the job's result. Whatever the plugin does, there is one.
   *
   * @param progress is told how the building of a table is going
   */
  public Map<String, @Nullable Object> measure(Job job, Consumer<String> progress)
      throws InterruptedException {
    if (process == null) {
      process = new WorkerProcess(command.toProcess(setup.settings()));
      process.send(setup);
    }
    process.send(job);
    Map<String, @Nullable Object> fields = resultFrom(process, progress);
    if (Outcome.ERROR.label().equals(fields.get("outcome"))
        || "memory".equals(fields.get("limit"))) {
      close();
    }
    return fields;
  }

  @Override
  public void close() {
    if (process != null) {
      process.kill();
      process = null;
    }
  }

  private static Map<String, @Nullable Object> resultFrom(
      WorkerProcess process, Consumer<String> progress) throws InterruptedException {
    while (true) {
      Reply reply = process.receive();
      if (reply instanceof Reply.Done done) {
        return done.fields();
      }
      if (reply instanceof Reply.Changed changed) {
        throw new InputException(
            changed.what()
                + " changed during the comparison; run it again to measure it as it is now");
      }
      if (reply instanceof Reply.Alive alive && !alive.progress().isEmpty()) {
        progress.accept(alive.progress());
      }
    }
  }
}
