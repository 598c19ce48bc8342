package dev.statespace.lab.replay;

import dev.statespace.lab.internal.page.Browser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads an open replay as its viewer would. Unless a method says otherwise, the first panel. */
record Viewer(Browser browser) {
  private static final String MOVE_SLIDER =
      """
      const seek = step => {
        const slider = document.getElementById("search");
        slider.value = step;
        slider.dispatchEvent(new Event("input"));
      };
      """;

  static Viewer open(Browser browser, Path folder, Recording recording) throws IOException {
    Path page = Files.createTempFile(folder, "replay", ".html");
    recording.writeTo(page);
    browser.open(page).await("!loading.textContent.startsWith('Unpacking') || loading.hidden");
    return new Viewer(browser);
  }

  Viewer seek(int step) {
    browser.script(MOVE_SLIDER + "seek(arguments[0])", step);
    return this;
  }

  /** The value of a JavaScript expression at each of these steps, in turn. */
  List<String> atSteps(String expression, List<Integer> steps) {
    String script =
        "return arguments[0].map(step => { seek(step); return String(%s); })".formatted(expression);
    return ((List<?>) browser.script(MOVE_SLIDER + script, steps))
        .stream().map(String.class::cast).toList();
  }

  String figure(String name) {
    return browser.text("[data-figure=" + name + "]");
  }

  /** The current state, then its g, h and f. */
  List<String> current() {
    return browser.texts(".panel:first-child :is(.state, .values dd)");
  }

  /** The names in the head of the queue. */
  List<String> queue() {
    return browser.texts(".panel:first-child .queue .name").stream()
        .filter(name -> !name.isEmpty())
        .toList();
  }

  String explanation() {
    return browser.text(".explanation");
  }

  /** The explanation of each of these steps. */
  List<String> explanations(Integer... steps) {
    return atSteps("document.querySelector('.explanation').textContent", List.of(steps));
  }

  /** The pictures that are drawn in an element, as their texts. */
  List<String> pictures(String within) {
    String script =
        """
        return [...document.querySelectorAll(arguments[0] + " .sketch")]
            .filter(canvas => canvas.offsetParent).map(canvas => canvas.getAttribute("aria-label"))
            .filter(Boolean)""";
    return ((List<?>) browser.script(script, within)).stream().map(String.class::cast).toList();
  }

  /** The texts that are drawn on the canvases when the page is fitted to its window. */
  List<String> written() {
    return writtenBy("dispatchEvent(new Event('resize'))");
  }

  List<String> writtenBy(String action) {
    Object written =
        browser.script(
            """
            const written = [];
            CanvasRenderingContext2D.prototype.fillText = text => written.push(text);
            %s;
            return written"""
                .formatted(action));
    return ((List<?>) written).stream().map(String.class::cast).toList();
  }

  List<String> legend() {
    return browser.texts("#legend li:not([hidden])");
  }

  /** The colour at a point of the first drawing, given as fractions of its width and height. */
  String colorAt(double across, double down) {
    return (String)
        browser.script(
            """
            const canvas = document.querySelector("canvas");
            const [x, y] = [arguments[0] * canvas.width, arguments[1] * canvas.height];
            const parts = [...canvas.getContext("2d").getImageData(x, y, 1, 1).data].slice(0, 3);
            return "#" + parts.map(part => part.toString(16).padStart(2, "0")).join("");
            """,
            across,
            down);
  }

  /** A colour of the stylesheet, which the legend shows. */
  String color(String name) {
    return (String)
        browser.script(
            "return getComputedStyle(document.body).getPropertyValue('--' + arguments[0]).trim()",
            name);
  }
}
