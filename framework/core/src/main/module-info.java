open module dev.statespace.core {
  requires transitive com.google.guice;
  requires transitive jakarta.inject;
  // Guice is an automatic module, so it cannot ask for Guava itself.
  requires com.google.common;
  requires java.compiler;
  requires java.logging;
  requires java.management;
  requires org.tomlj;

  exports dev.statespace;
  exports dev.statespace.check;
  exports dev.statespace.config;
  exports dev.statespace.explore;
  exports dev.statespace.internal.bridge;
  exports dev.statespace.internal.bridge.loading;
  exports dev.statespace.kit;
  exports dev.statespace.packed;
  exports dev.statespace.pattern;
  exports dev.statespace.plugin;
  exports dev.statespace.text;

  uses dev.statespace.SearchStrategy;
  uses dev.statespace.plugin.HeuristicFactory;
  uses dev.statespace.plugin.Puzzle;
}
