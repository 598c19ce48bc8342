package dev.statespace.lab;

import dev.statespace.config.SearchOptions;
import dev.statespace.lab.internal.plan.Group;
import dev.statespace.plugin.Catalog;
import java.util.List;

/** Lets the fuzz targets plan an experiment without running it. */
public final class Plans {
  private Plans() {}

  public static List<Group> of(Experiment experiment) {
    return new Planner(Catalog.installed(), notice -> {})
        .plan(experiment, puzzle -> SearchOptions.none());
  }
}
