package dev.statespace.lab.internal.plan;

import dev.statespace.config.Plugins;
import dev.statespace.internal.files.Digest;
import dev.statespace.pattern.PatternDatabase;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Named;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives each cell a key that changes with whatever could change its result: the input and the files
 * that it or an option names, the code, the settings and the machine. An input's name is no part.
 */
public final class CellKeys {
  private final Plugins plugins;
  private final Machine machine;
  private final Map<List<String>, String> codeByLabels = new HashMap<>();
  private final Map<Path, String> contentByPath = new HashMap<>();

  /** Keys for cells that run with these plugins on this machine. */
  public CellKeys(Plugins plugins, Machine machine) {
    this.plugins = plugins;
    this.machine = machine;
  }

  /** The key of one cell. */
  public String of(Group group, Pairing pairing, PlannedInstance instance) {
    List<String> labels =
        List.of(instance.source().puzzle(), pairing.strategy(), instance.heuristic(pairing));
    Digest key = new Digest();
    key.add(codeByLabels.computeIfAbsent(labels, this::code));
    key.add(instance.digest());
    key.add(Integer.toString(instance.index()));
    key.add(group.settings().values() + (group.quick() ? " quick" : ""));
    key.add(machine.toString());
    return key.hex();
  }

  private String code(List<String> labels) {
    Digest digest = new Digest();
    digest.add(origin(Catalog.class));
    digest.add(origin(PatternDatabase.class));
    for (String label : labels) {
      digest.add(label);
      Labels.files(label).forEach(file -> digest.add(content(file)));
      for (Named entry : plugins.catalog().entries()) {
        if (entry.name().equals(Labels.name(label))) {
          // Plugins can call each other, so a change in any of them counts for all.
          boolean installed = Catalog.installed().entries().contains(entry);
          digest.add(installed ? origin(entry.getClass()) : plugins.fingerprint());
        }
      }
    }
    return digest.hex();
  }

  /** A hash of the jar or the folder that a class comes from. */
  private String origin(Class<?> type) {
    return CodeLocations.locationOf(type).map(this::content).orElse(type.getName());
  }

  private String content(Path path) {
    return contentByPath.computeIfAbsent(path, Digest::ofContent);
  }
}
