package dev.statespace.explore;

import dev.statespace.internal.explore.ClusterDriver;
import java.nio.file.Path;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A connection to Spark, for {@link Explorer#onCluster}. It needs {@code statespace-spark}. */
public final class Cluster implements AutoCloseable {
  final ClusterDriver.Session session;

  private Cluster(ClusterDriver.Session session) {
    this.session = session;
  }

  /**
   * Connects to a cluster.
   *
   * @param master its address
   * @param sharedFolder a folder that all its machines can write
   * @param notices takes lines for a person to read
   * @return empty if {@code statespace-spark} is not on the class path
   */
  public static Optional<Cluster> connect(
      String master, @Nullable Path sharedFolder, Consumer<String> notices) {
    return ServiceLoader.load(ClusterDriver.class, Cluster.class.getClassLoader())
        .findFirst()
        .map(driver -> new Cluster(driver.connect(master, sharedFolder, notices)));
  }

  @Override
  public void close() {
    session.close();
  }
}
