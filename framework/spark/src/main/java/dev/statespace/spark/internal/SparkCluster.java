package dev.statespace.spark.internal;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.UsageException;
import dev.statespace.internal.explore.ClusterDriver;
import dev.statespace.internal.explore.Recipe;
import dev.statespace.internal.explore.layers.WordRules;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.serializer.JavaSerializer;
import org.jspecify.annotations.Nullable;

/** Starts Spark. Any {@code spark.*} system property overrides the defaults set here. */
public final class SparkCluster implements ClusterDriver {
  /** The master's name under {@code spark-submit}, which has chosen the real one. */
  private static final String SUBMITTED = "submit";

  private static final String CHECKPOINTS = "spark.checkpoint.dir";
  private static final Pattern THIS_MACHINE =
      Pattern.compile("local(\\[.*\\])?|spark://(127\\.0\\.0\\.1|localhost):\\d+");

  @Override
  public Session connect(String master, @Nullable Path sharedFolder, Consumer<String> notices) {
    SparkConf conf = configure(master, sharedFolder);
    try {
      return new Connected(new Connection(new JavaSparkContext(conf), notices));
    } catch (Exception failure) {
      // Scala throws checked exceptions without declaring them.
      String cause = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
      UsageException refusal = new UsageException("cannot start Spark on " + master + ": " + cause);
      refusal.initCause(failure);
      throw refusal;
    }
  }

  private record Connected(Connection connection) implements Session {
    @Override
    public <S extends State> Opener<S> prepare(Problem<S> problem, Recipe recipe) {
      WordRules<S> rules = WordRules.of(problem);
      Blueprint blueprint = new Blueprint(recipe, rules);
      return (watch, samples) -> new SparkLayers<>(rules, blueprint, connection, watch, samples);
    }

    @Override
    public void close() {
      connection.close();
    }
  }

  static SparkConf configure(String master, @Nullable Path sharedFolder) {
    SparkConf conf = new SparkConf();
    if (!master.equals(SUBMITTED)) {
      conf.setMaster(master);
      if (!master.startsWith("local") && !conf.contains("spark.jars")) {
        conf.setJars(programJars());
      }
    } else if (!conf.contains("spark.master")) {
      throw new UsageException("--spark " + SUBMITTED + " works only under spark-submit");
    }
    conf.setIfMissing("spark.app.name", "statespace explore");
    conf.setIfMissing("spark.ui.enabled", "false");
    // A lost executor's shards are read from their checkpoint, so there is none to wait for.
    conf.setIfMissing("spark.locality.wait", "300ms");
    // By default a task that fills the heap ends its JVM, which in local mode is this one.
    conf.setIfMissing("spark.executor.killOnFatalError.depth", "0");
    // Spark's Kryo cannot write records, and would gain nothing on blocks of bytes.
    conf.set("spark.serializer", JavaSerializer.class.getName());
    if (sharedFolder != null) {
      // Hadoop takes the text of a path as it stands, and would not decode a URI's %20.
      URI folder = sharedFolder.toAbsolutePath().toUri();
      conf.set(CHECKPOINTS, new org.apache.hadoop.fs.Path(folder).toString());
    }
    if (THIS_MACHINE.matcher(conf.get("spark.master")).matches()) {
      conf.setIfMissing("spark.driver.host", "127.0.0.1");
      conf.setIfMissing("spark.driver.bindAddress", "127.0.0.1");
      conf.setIfMissing(CHECKPOINTS, System.getProperty("java.io.tmpdir"));
    } else if (!conf.contains(CHECKPOINTS)) {
      throw new UsageException(
          "a cluster needs a folder that all its machines share: give --work-dir, or set "
              + CHECKPOINTS);
    }
    if (!conf.get(Connection.PARTITIONS, "1").matches("[1-9]\\d{0,6}")) {
      throw new UsageException(Connection.PARTITIONS + " must be a whole number from 1 up");
    }
    return conf;
  }

  /** This module's jar, and those that lie with the core's: the puzzles and their libraries. */
  private static String[] programJars() {
    try (Stream<Path> beside = Files.list(locationOf(ClusterDriver.class).resolveSibling(""))) {
      return Stream.concat(beside, Stream.of(locationOf(SparkCluster.class)))
          .filter(file -> file.toString().endsWith(".jar"))
          .map(file -> file.toUri().toString())
          .distinct()
          .toArray(String[]::new);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static Path locationOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException notAPath) {
      throw new IllegalStateException("the program's own location is not a path", notAPath);
    }
  }
}
