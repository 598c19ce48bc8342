package dev.statespace.lab.internal.worker;

import dev.statespace.lab.internal.plan.Job;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.OutputStream;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * A worker JVM. It reads an {@link WorkerSetup} and then {@link Job}s from standard input, and ends
 * the moment that its input does, which is how it learns that its parent is dead.
 */
public final class WorkerMain {
  private final OutputStream replies = new FileOutputStream(FileDescriptor.out);

  private final BlockingQueue<Job> jobs = new LinkedBlockingQueue<>();

  private WorkerMain() {}

  /** Serves the process that started this one. */
  public static void main(String[] args) throws IOException, ClassNotFoundException {
    InputStream requests = System.in;
    System.setIn(InputStream.nullInputStream());
    System.setOut(System.err);
    try {
      new WorkerMain().serve(requests);
    } finally {
      end();
    }
  }

  /** This thread only listens, so that no plugin can keep it from noticing the end. */
  private void serve(InputStream input) throws IOException, ClassNotFoundException {
    send(new Reply.Alive("").encode());
    ObjectInputStream requests = new ObjectInputStream(input);
    WorkerSetup setup = (WorkerSetup) requests.readObject();
    Heartbeat heartbeat = new Heartbeat(this::send, setup.settings().threads());
    new Thread(() -> work(setup, heartbeat), "statespace-worker").start();
    new Thread(heartbeat, "statespace-watchdog").start();
    while (true) {
      jobs.add((Job) requests.readObject());
    }
  }

  private void work(WorkerSetup setup, Heartbeat heartbeat) {
    try {
      Bench bench = new Bench(setup, heartbeat);
      while (true) {
        Reply reply = bench.run(jobs.take());
        heartbeat.rest();
        send(reply.encode());
      }
    } catch (Throwable failure) {
      // Too broken even to report in the usual way: the parent quotes this line as the cause.
      System.err.println(failure);
    } finally {
      end();
    }
  }

  private synchronized void send(byte[] reply) {
    try {
      replies.write(reply);
    } catch (IOException parentIsGone) {
      end();
    }
  }

  /** Halts, because a plugin's threads or shutdown hooks could hold up an exit. */
  private static void end() {
    try {
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }
}
