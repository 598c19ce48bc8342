package dev.statespace.spark.internal;

import dev.statespace.Limit;
import dev.statespace.ProblemException;
import dev.statespace.UsageException;
import dev.statespace.internal.Stop;
import dev.statespace.internal.explore.layers.Watch;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;

/** A running Spark context with a checkpoint folder of its own. */
final class Connection {
  static final String PARTITIONS = "spark.statespace.partitions";
  private static final long MILLIS_BETWEEN_CHECKS = 50;

  /**
   * An executor exits with 52 when one of Spark's own threads finds the heap full, and with 137
   * when it is killed, as by its container's limit. Spark passes the code on only in a sentence.
   */
  private static final Pattern EXIT = Pattern.compile("(?:exited with|[Ee]xit) code (52|137)\\b");

  private final JavaSparkContext context;
  private final Consumer<String> notices;
  private final AtomicLong shuffledBytes = new AtomicLong();

  Connection(JavaSparkContext context, Consumer<String> notices) {
    this.context = context;
    this.notices = notices;
    context.sc().addSparkListener(new ShuffleMeter());
    context.setInterruptOnCancel(true);
  }

  JavaSparkContext context() {
    return context;
  }

  /** How many there should be now. The default grows as executors join. */
  int partitions() {
    return context.getConf().getInt(PARTITIONS, 2 * context.defaultParallelism());
  }

  /** Runs a job on another thread, so that this one can cancel it at a limit. */
  <T> T await(Watch watch, Callable<T> job) {
    FutureTask<T> task = new FutureTask<>(job);
    Thread thread = new Thread(task, "statespace-spark-job");
    thread.setDaemon(true);
    thread.start();
    try {
      while (true) {
        watch.check();
        try {
          return task.get(MILLIS_BETWEEN_CHECKS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException interrupted) {
          Thread.currentThread().interrupt();
        } catch (TimeoutException stillRunning) {
          // The loop checks the limits and waits again.
        } catch (ExecutionException failed) {
          // Ctrl-C also stops Spark, and that is no failure.
          watch.check();
          throw explain(failed);
        }
      }
    } finally {
      if (task.cancel(true) && !context.sc().isStopped()) {
        despiteInterrupt(context::cancelAllJobs);
      }
    }
  }

  /** Frees an RDD's cached blocks and its checkpoint. */
  void discard(JavaRDD<?> rdd) {
    if (!context.sc().isStopped()) {
      despiteInterrupt(() -> rdd.unpersist(false));
      if (rdd.getCheckpointFile().isPresent()) {
        delete(rdd.getCheckpointFile().get());
      }
    }
  }

  void close() {
    String checkpoints = context.getCheckpointDir().get();
    despiteInterrupt(context::stop);
    delete(checkpoints);
    notices.accept(String.format(Locale.ROOT, "Spark shuffled %,d bytes.", shuffledBytes.get()));
  }

  /** Spark's calls fail on an interrupted thread, and an interrupted run must still clean up. */
  private static void despiteInterrupt(Runnable call) {
    boolean interrupted = Thread.interrupted();
    try {
      call.run();
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void delete(String folder) {
    Path path = new Path(folder);
    try {
      path.getFileSystem(context.hadoopConfiguration()).delete(path, true);
    } catch (IOException failure) {
      notices.accept("warning: cannot delete " + folder + ": " + failure.getMessage());
    }
  }

  /** An executor's error as it would have been thrown here, or else Spark's own. */
  static RuntimeException explain(ExecutionException failed) {
    for (Throwable cause = failed; cause != null; cause = cause.getCause()) {
      if (cause instanceof ProblemException || cause instanceof UsageException) {
        return (RuntimeException) cause;
      }
      Matcher exit = EXIT.matcher(String.valueOf(cause.getMessage()));
      if (cause instanceof OutOfMemoryError || exit.find()) {
        boolean killed = !(cause instanceof OutOfMemoryError) && exit.group(1).equals("137");
        String what =
            killed
                ? "an executor was killed, as by a limit on its container's memory"
                : "an executor's memory is full";
        return new Stop(Limit.MEMORY, what + "; raise " + PARTITIONS);
      }
    }
    String firstLine = String.valueOf(failed.getMessage()).lines().findFirst().orElse("");
    return new IllegalStateException("a Spark job failed: " + firstLine, failed.getCause());
  }

  /** Adds up Spark's own measure of what its tasks wrote to the shuffle. */
  private final class ShuffleMeter extends SparkListener {
    @Override
    public void onTaskEnd(SparkListenerTaskEnd end) {
      if (end.taskMetrics() != null) {
        shuffledBytes.addAndGet(end.taskMetrics().shuffleWriteMetrics().bytesWritten());
      }
    }
  }
}
