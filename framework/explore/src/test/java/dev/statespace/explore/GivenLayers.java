package dev.statespace.explore;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.internal.explore.layers.LayerStore;
import dev.statespace.internal.explore.layers.Watch;
import java.util.List;
import java.util.function.Function;

/** Runs the layered loop over a store on disk that a test has built. */
public final class GivenLayers {
  private GivenLayers() {}

  public static <S extends State> Exploration<S> explore(
      Problem<S> problem, LayerListener listener, Function<Watch, LayerStore<S>> opener) {
    ExploreSettings settings = new ExploreSettings();
    settings.deadEnds = true;
    settings.listener = listener;
    return Census.take(problem, settings, List.of(new Way<>(Footprint.Storage.DISK, opener)));
  }
}
