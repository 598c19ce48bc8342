package dev.statespace.internal.loading;

import com.google.inject.Module;
import com.google.inject.spi.Element;
import com.google.inject.spi.ElementSource;
import com.google.inject.spi.Elements;
import dev.statespace.ProblemException;
import dev.statespace.SearchStrategy;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Named;
import dev.statespace.plugin.Puzzle;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds and creates the puzzles, strategies, heuristics and Guice modules in plugins. */
final class Discovery {
  private static final List<Class<?>> KINDS =
      List.of(Puzzle.class, SearchStrategy.class, HeuristicFactory.class, Module.class);

  private final List<Named> entries = new ArrayList<>();
  private final List<Module> modules = new ArrayList<>();
  private final Set<Class<?>> created = new HashSet<>();

  /** Source files have no service file: every class that could be a plugin is one. */
  void scan(PluginLoader loader, Collection<String> classNames) {
    try {
      for (String name : classNames) {
        Class<?> type = Class.forName(name, false, loader);
        if (KINDS.stream().anyMatch(kind -> kind.isAssignableFrom(type)) && standsAlone(type)) {
          create(type);
        }
      }
    } catch (ReflectiveOperationException | LinkageError e) {
      throw cannotLoad(loader, e);
    }
  }

  void readServices(PluginLoader loader) {
    try {
      for (Class<?> kind : KINDS) {
        for (ServiceLoader.Provider<?> provider :
            ServiceLoader.load(kind, loader).stream().toList()) {
          if (provider.type().getClassLoader() == loader && created.add(provider.type())) {
            add(provider.get());
          }
        }
      }
    } catch (ServiceConfigurationError | LinkageError e) {
      throw cannotLoad(loader, e);
    }
  }

  boolean isEmpty() {
    return entries.isEmpty() && modules.isEmpty();
  }

  /** A heuristic that its puzzle lists already is not a second claim on the name. */
  List<Named> entries() {
    Set<Class<?>> listed = new HashSet<>();
    for (Named entry : entries) {
      if (entry instanceof Puzzle puzzle) {
        puzzle.heuristics().forEach(heuristic -> listed.add(heuristic.getClass()));
      }
    }
    return entries.stream().filter(entry -> !listed.contains(entry.getClass())).toList();
  }

  List<Module> modules() {
    return modules.isEmpty() ? List.of() : Modules.outermost(modules);
  }

  private static boolean standsAlone(Class<?> type) {
    int modifiers = type.getModifiers();
    return !Modifier.isAbstract(modifiers)
        && !Modifier.isPrivate(modifiers)
        && !type.isAnonymousClass()
        && !type.isLocalClass();
  }

  private void create(Class<?> type) throws ReflectiveOperationException {
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (constructor.getParameterCount() == 0) {
        constructor.setAccessible(true);
        add(constructor.newInstance());
      }
    }
  }

  private void add(Object plugin) {
    if (plugin instanceof Module module) {
      modules.add(module);
    } else {
      entries.add((Named) plugin);
    }
  }

  private static ProblemException cannotLoad(PluginLoader loader, Throwable cause) {
    return Blame.broken(loader.getName(), "it cannot be loaded", cause);
  }

  /** A class of its own, so that Guice is loaded only for plugins that bring a module. */
  private static final class Modules {
    static List<Module> outermost(List<Module> modules) {
      Map<Module, List<Element>> recorded = new LinkedHashMap<>();
      modules.forEach(module -> recorded.put(module, Elements.getElements(module)));
      List<Module> all = new ArrayList<>();
      recorded.forEach(
          (module, elements) -> {
            if (recorded.entrySet().stream()
                .noneMatch(other -> installs(other.getKey(), other.getValue(), module))) {
              all.add(Elements.getModule(elements));
            }
          });
      return all;
    }

    /** A scan finds every module in a file, also one that another installs. */
    private static boolean installs(Module outer, List<Element> elements, Module inner) {
      Class<?> type = inner.getClass();
      ClassLoader loader = outer.getClass().getClassLoader();
      return outer.getClass() != type
          && loader instanceof PluginLoader own
          && own.sees(type)
          && elements.stream()
              .anyMatch(element -> passesThrough(element.getSource(), type.getName()));
    }

    private static boolean passesThrough(@Nullable Object source, String module) {
      return source instanceof ElementSource element
          && (element.getModuleClassNames().contains(module)
              || passesThrough(element.getOriginalElementSource(), module));
    }
  }
}
