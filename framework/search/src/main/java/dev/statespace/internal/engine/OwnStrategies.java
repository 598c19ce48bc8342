package dev.statespace.internal.engine;

import dev.statespace.SearchStrategy;
import dev.statespace.UsageException;
import dev.statespace.internal.service.BuiltIn;
import dev.statespace.kit.KitStrategy;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The built-in strategies by name, even where a plugin has taken a name over. They are loaded only
 * as far as the one sought, so a first search pays for no catalog.
 */
final class OwnStrategies {
  private static final Iterator<String> UNLOADED = BuiltIn.namesOf(SearchStrategy.class).iterator();
  private static final Map<String, KitStrategy> LOADED = new ConcurrentHashMap<>();

  private OwnStrategies() {}

  static KitStrategy named(String name) {
    KitStrategy known = LOADED.get(name);
    return known != null ? known : load(name);
  }

  private static synchronized KitStrategy load(String name) {
    while (!LOADED.containsKey(name) && UNLOADED.hasNext()) {
      KitStrategy next = BuiltIn.create(KitStrategy.class, UNLOADED.next());
      LOADED.put(next.name(), next);
    }
    KitStrategy found = LOADED.get(name);
    if (found == null) {
      throw new UsageException("no built-in strategy is named '" + name + "'");
    }
    return found;
  }
}
