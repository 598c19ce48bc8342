package dev.statespace.lab.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.statespace.lab.internal.analysis.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes the three files that are derived from the results. */
public final class ReportFiles {
  private ReportFiles() {}

  /** Replaces {@code results.csv}, {@code report.md} and {@code report.html} in a folder. */
  public static void write(Summary summary, Path folder) throws IOException {
    replace(folder.resolve("results.csv"), CsvReport.of(summary));
    replace(folder.resolve("report.md"), MarkdownReport.of(summary));
    replace(folder.resolve("report.html"), HtmlReport.of(summary).html());
  }

  /** Whole or not at all. The lock on the folder's log keeps others from the same draft. */
  private static void replace(Path file, String text) throws IOException {
    Path draft = file.resolveSibling("." + file.getFileName() + ".tmp");
    Files.write(draft, text.getBytes(UTF_8));
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }
}
