package dev.statespace.internal.explore;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.internal.explore.layers.LayerStore;
import dev.statespace.internal.explore.layers.Watch;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps layers on other machines. An optional module provides it, through a service loader. */
public interface ClusterDriver {
  /**
   * Connects to a cluster.
   *
   * @param master its address
   * @param sharedFolder a folder that all its machines can write
   * @param notices takes lines for a person to read
   */
  Session connect(String master, @Nullable Path sharedFolder, Consumer<String> notices);

  /** Allocates the layers of one exploration. */
  interface Opener<S extends State> {
    /** Layers that will be asked for so many of their deepest states. */
    LayerStore<S> open(Watch watch, int samples);
  }

  /** A connection, for one exploration after another. */
  interface Session extends AutoCloseable {
    /** Prepares for a problem, which the other machines build from the recipe. */
    <S extends State> Opener<S> prepare(Problem<S> problem, Recipe recipe);

    @Override
    void close();
  }
}
