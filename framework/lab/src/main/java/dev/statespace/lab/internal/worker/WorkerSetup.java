package dev.statespace.lab.internal.worker;

import dev.statespace.config.Plugins;
import dev.statespace.lab.internal.plan.Conditions;
import dev.statespace.lab.internal.plan.Group;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;

/**
 * What stays the same for all of a worker's jobs.
 *
 * @param plugins the files to load
 * @param fingerprint what they must still hold
 * @param settings the limits and the method
 * @param instances how many instances share its tables
 * @param quick whether it is the quick look, which has no time to warm up on every instance
 */
public record WorkerSetup(
    List<String> plugins, String fingerprint, Conditions settings, int instances, boolean quick)
    implements Serializable {
  /** For the instances of a group. */
  public static WorkerSetup of(Plugins plugins, Group group) {
    return new WorkerSetup(
        plugins.paths().stream().map(Path::toString).toList(),
        plugins.fingerprint(),
        group.settings(),
        group.cases().size(),
        group.quick());
  }
}
