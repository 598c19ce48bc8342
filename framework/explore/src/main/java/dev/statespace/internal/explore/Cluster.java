package dev.statespace.internal.explore;

import dev.statespace.Problem;
import dev.statespace.State;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps layers on other machines. An optional module provides it, through a service loader. */
public interface Cluster {
  /**
   * Connects to a cluster.
   *
   * @param master its address
   * @param sharedFolder a folder that all its machines can write
   * @param notices takes lines for a person to read
   */
  Session connect(String master, @Nullable Path sharedFolder, Consumer<String> notices);

  /** A connection, for one exploration after another. */
  interface Session extends AutoCloseable {
    /** The way to explore a problem, which the other machines build from the recipe. */
    <S extends State> Way<S> wayFor(Problem<S> problem, Recipe recipe, ExploreSettings settings);

    @Override
    void close();
  }
}
