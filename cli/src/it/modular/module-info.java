module app {
  requires dev.statespace.lab;
  requires java.management;

  opens app;

  provides dev.statespace.plugin.Puzzle with app.App;
}
