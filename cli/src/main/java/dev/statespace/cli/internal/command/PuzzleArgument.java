package dev.statespace.cli.internal.command;

import picocli.CommandLine.Parameters;

/** The first argument of every command that works on one puzzle. */
final class PuzzleArgument {
  @Parameters(
      index = "0",
      paramLabel = "PUZZLE",
      description = "A name, or name:key=value,key=value.")
  String label = "";
}
