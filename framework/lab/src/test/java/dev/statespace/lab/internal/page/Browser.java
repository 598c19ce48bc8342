package dev.statespace.lab.internal.page;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/**
 * A headless browser, in the terms that tests of a page need. Elements are named by CSS selector.
 */
public final class Browser implements AutoCloseable {
  public static final int DESKTOP = 1280;
  public static final int TABLET = 768;
  public static final int PHONE = 360;

  private static final int HEIGHT = 900;

  // Selenium warns of DevTools bindings, which these tests do not use.
  private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

  private final ChromeDriver driver;

  /** Starts Chromium with its background networking off. */
  Browser(Path browser, Path chromeDriver) {
    SELENIUM_LOG.setLevel(Level.SEVERE);
    ChromeOptions options = new ChromeOptions().setBinary(browser.toFile());
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync");
    if ("root".equals(System.getProperty("user.name"))) {
      // Chromium refuses to start its sandbox as root.
      options.addArguments("--no-sandbox");
    }
    options.setCapability(ChromeOptions.LOGGING_PREFS, Map.of(LogType.BROWSER, "SEVERE"));
    ChromeDriverService service =
        new ChromeDriverService.Builder().usingDriverExecutable(chromeDriver.toFile()).build();
    driver = new ChromeDriver(service, options);
    driver.manage().timeouts().scriptTimeout(Duration.ofSeconds(60));
  }

  /** Opens a file in the light theme at a desktop's width, forgetting earlier errors. */
  public Browser open(Path page) {
    resize(DESKTOP, HEIGHT);
    setDark(false);
    errors();
    driver.get(page.toUri().toString());
    return settle();
  }

  /** Switches the open page to the dark theme. */
  public Browser dark() {
    setDark(true);
    return settle();
  }

  /** Resizes the open page. */
  public Browser width(int pixels) {
    return size(pixels, HEIGHT);
  }

  public Browser size(int width, int height) {
    resize(width, height);
    return settle();
  }

  public Browser click(String selector) {
    driver.findElement(By.cssSelector(selector)).click();
    return settle();
  }

  /** Moves the mouse to the middle of the first match. */
  public Browser pointAt(String selector) {
    new Actions(driver, Duration.ZERO)
        .moveToElement(driver.findElement(By.cssSelector(selector)))
        .perform();
    return settle();
  }

  /** Types characters or {@link org.openqa.selenium.Keys} at whatever has the focus. */
  public Browser press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
    return settle();
  }

  /** Sets a slider, a menu or a field, and tells the page as a user's change would. */
  public Browser set(String selector, Object value) {
    script(
        """
        const control = document.querySelector(arguments[0]);
        control.value = arguments[1];
        control.dispatchEvent(new Event("input", {bubbles: true}));
        control.dispatchEvent(new Event("change", {bubbles: true}));
        """,
        selector,
        value);
    return settle();
  }

  /** The text in the first match. */
  public String text(String selector) {
    return (String) script("return document.querySelector(arguments[0]).textContent", selector);
  }

  /** The text in each match. */
  public List<String> texts(String selector) {
    Object texts =
        script(
            "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)",
            selector);
    return ((List<?>) texts).stream().map(String.class::cast).toList();
  }

  /** Runs a function's body in the page. A promise that it returns is awaited. */
  public Object script(String body, Object... arguments) {
    return driver.executeScript(body, arguments);
  }

  /** Waits until a JavaScript expression is true, and fails if it never is. */
  public Browser await(String condition) {
    script(
        "return new Promise(done => { const poll = () => (%s) ? done() : setTimeout(poll, 10); poll(); })"
            .formatted(condition));
    return this;
  }

  /** Whether the page is wider than its window. */
  public boolean scrollsSideways() {
    return (Boolean)
        script("const root = document.documentElement; return root.scrollWidth > root.clientWidth");
  }

  /** Uncaught exceptions and refused requests since the page was opened or this was last called. */
  public List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }

  /** Lets the page draw what the last action changed. */
  private Browser settle() {
    script("return new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
    return this;
  }

  private void resize(int width, int height) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  private void setDark(boolean dark) {
    Map<String, String> theme =
        Map.of("name", "prefers-color-scheme", "value", dark ? "dark" : "light");
    driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("features", List.of(theme)));
  }
}
