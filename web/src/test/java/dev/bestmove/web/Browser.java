package dev.bestmove.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Deadline;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import org.openqa.selenium.By;
import org.openqa.selenium.ElementNotInteractableException;
import org.openqa.selenium.Keys;
import org.openqa.selenium.NotFoundException;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium from the PATH, with the few moves that a user makes. */
final class Browser implements AutoCloseable {
    final ChromeDriver driver;

    private Browser(File chromium, File chromedriver, Path downloads) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium)
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage",
                        "--hide-scrollbars");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver)
                        .build(),
                options);
    }

    static Optional<Browser> find(Path downloads) {
        return onPath("chromium")
                .flatMap(chromium ->
                        onPath("chromedriver").map(chromedriver -> new Browser(chromium, chromedriver, downloads)));
    }

    private static Optional<File> onPath(String name) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .findFirst();
    }

    void open(String address) {
        driver.get("about:blank");
        driver.get(address);
    }

    void screen(int width, int height, String scheme) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    }

    long number(String expression) {
        return ((Number) driver.executeScript("return " + expression)).longValue();
    }

    byte[] screenshot() {
        return driver.getScreenshotAs(OutputType.BYTES);
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    String value(String field) {
        return find("#" + field).getDomProperty("value");
    }

    void press(String text) {
        click(By.xpath("(//button|//summary|//option)[starts-with(., '" + text + "') or @aria-label='" + text + "']"));
    }

    /** A reply may redraw the target between finding and clicking it, and then the click is tried again. */
    void click(By target) {
        Deadline deadline = Deadline.after(Duration.ofSeconds(30));
        while (true) {
            try {
                driver.findElement(target).click();
                return;
            } catch (StaleElementReferenceException | NotFoundException | ElementNotInteractableException e) {
                if (deadline.passed()) {
                    throw e;
                }
            }
        }
    }

    /** Read in one step, so that a redraw cannot come between finding the element and reading it. */
    String text(String selector) {
        return (String) driver.executeScript("return document.querySelector(arguments[0])?.innerText ?? ''", selector);
    }

    void type(String field, String text) {
        find("#" + field).sendKeys(Keys.chord(Keys.CONTROL, "a"), text);
    }

    /** Waits until the page shows a text, and no answer is on its way. */
    void see(String text) {
        see("body", text);
        until(() -> driver.findElements(By.cssSelector(".stale")).isEmpty());
    }

    void see(String selector, String text) {
        until(() -> text(selector).contains(text));
        assertThat(text(selector)).contains(text);
    }

    void until(BooleanSupplier condition) {
        Deadline deadline = Deadline.after(Duration.ofSeconds(30));
        while (!condition.getAsBoolean() && !deadline.passed()) {
            LockSupport.parkNanos(20_000_000);
        }
    }

    List<String> consoleErrors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .map(Object::toString)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
