open module dev.statespace.core {
  requires transitive dev.statespace.search;
  requires transitive dev.statespace.pattern;
  requires transitive dev.statespace.check;
  requires transitive dev.statespace.explore;
  requires transitive com.google.guice;
  requires transitive jakarta.inject;
  // Guice is an automatic module, so it cannot ask for Guava itself.
  requires com.google.common;
  requires guessencoding;
  requires java.compiler;
  requires java.logging;
  requires java.management;
  requires org.tomlj;
  requires static com.fasterxml.jackson.core;

  exports dev.statespace.config;
  exports dev.statespace.internal.board;
  exports dev.statespace.internal.json;
  exports dev.statespace.internal.loading;
  exports dev.statespace.internal.settings;

  uses dev.statespace.SearchStrategy;
  uses dev.statespace.plugin.HeuristicFactory;
  uses dev.statespace.plugin.Puzzle;

  provides dev.statespace.text.CharsetFinder with dev.statespace.internal.loading.SavedCharsets;
}
