package dev.statespace.lab.internal.worker;

import dev.statespace.UsageException;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A running worker JVM, seen from outside. */
final class WorkerProcess {
  private static final long POLL_MILLIS = 100;

  /** A minute. Polls are counted, not the clock, so a machine that slept loses no cell. */
  private static final int POLLS_UNTIL_FROZEN = 600;

  private static final long WAIT_FOR_INTERRUPT_MILLIS = 1000;
  private static final int EXIT_BY_SIGNAL = 128;

  private final Process process;
  private final BlockingQueue<Reply> replies = new LinkedBlockingQueue<>();
  private final WorkerOutput output = new WorkerOutput(replies::add);
  private @Nullable ObjectOutputStream requests;
  private boolean hasSpoken;

  WorkerProcess(ProcessBuilder command) {
    try {
      process = command.start();
    } catch (IOException e) {
      throw new UsageException("cannot start a worker JVM: " + e.getMessage());
    }
    output.drain(process.getInputStream());
    output.drain(process.getErrorStream());
  }

  void send(Serializable request) {
    try {
      if (requests == null) {
        requests = new ObjectOutputStream(process.getOutputStream());
      }
      requests.writeObject(request);
      requests.flush();
    } catch (IOException dead) {
      // The next receive finds it gone, and reports how it ended.
    }
  }

  /** The next reply. A worker that has died or frozen is reported as a job that failed. */
  Reply receive() throws InterruptedException {
    for (int polls = 0; polls < POLLS_UNTIL_FROZEN; polls++) {
      boolean dead = !process.isAlive();
      if (dead) {
        output.awaitEnd();
      }
      Reply reply = replies.poll(dead ? 0 : POLL_MILLIS, TimeUnit.MILLISECONDS);
      if (reply != null) {
        hasSpoken = true;
        return reply;
      }
      if (dead) {
        return new Reply.Done(Unmeasured.error(causeOfDeath()));
      }
    }
    return new Reply.Done(Unmeasured.error("the worker JVM froze for a minute, and was stopped"));
  }

  /** Ends the JVM and whatever it started, and waits until it is gone. */
  void kill() {
    List<ProcessHandle> started = process.descendants().toList();
    process.destroyForcibly();
    started.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }

  private String causeOfDeath() throws InterruptedException {
    int code = process.exitValue();
    if (code > EXIT_BY_SIGNAL || code < 0) {
      // Ctrl-C reaches the worker too, perhaps first. That must not be recorded as its failure.
      Thread.sleep(WAIT_FOR_INTERRUPT_MILLIS);
    }
    String cause = "the worker JVM exited with code " + code + output.lastWords();
    if (!hasSpoken) {
      throw new UsageException("cannot start a worker: " + cause);
    }
    return cause;
  }
}
