package dev.statespace.cli.internal.command;

import dev.statespace.UsageException;
import dev.statespace.config.SearchOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --format} of every command that prints a report. */
final class ReportFormat {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = {"text: for a person (default).", "json: one object a line."})
  private @Nullable String format;

  /** Both of the formats that {@code solve} has for people mean text, so one file serves all. */
  boolean isJson(SearchOptions configured) {
    return switch (format != null ? format : configured.format().orElse("text")) {
      case "json" -> true;
      case "text", "answer", "steps" -> false;
      default ->
          throw new UsageException("--format: expected text or json, found '" + format + "'");
    };
  }
}
